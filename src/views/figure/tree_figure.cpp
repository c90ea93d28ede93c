#include "unfold/views/figure/tree_figure.hpp"

#include <cmath>

namespace unfold {
namespace {

constexpr double margin = 14;
constexpr Extent empty_extent{120, 50};

/// Shrunk to a slide or to a page, these leave the text about 8 points high.
Extent room_for(Direction direction, const Window& window) {
  Extent room = direction == Direction::down ? Extent{1400, 790} : Extent{860, 1220};
  // The moves that were asked for lie deep, so the way to them may take more room.
  if (window.focus || window.range)
    (direction == Direction::down ? room.height : room.width) *= 1.5;
  return room;
}

}  // namespace

TreeFigure::TreeFigure(const Run& run, const Window& window, const TreeStyle& style)
    : picture_(fit_tree(run, window, style, room_for(style.direction, window))),
      focus_(window.focus) {}

Extent TreeFigure::extent() const {
  if (picture_.tree().node_count() == 0) return empty_extent;
  const auto [width, height] = picture_.extent();
  return {std::ceil(width) + 2 * margin, std::ceil(height) + 2 * margin};
}

void TreeFigure::draw(Canvas& canvas, const Theme& theme) const {
  if (picture_.tree().node_count() == 0) {
    return canvas.text({empty_extent.width / 2, empty_extent.height / 2}, "No calls",
                       {{}, theme.muted, Anchor::middle});
  }
  canvas.push({{margin, margin}});
  picture_.draw(canvas, theme, [&](Tree::Index node, NodeLooks& looks) {
    if (!focus_ || !picture_.leads_to(node, *focus_)) return;
    looks.node = theme.highlighted(looks.node);
    looks.edge = theme.highlighted(looks.edge);
    looks.raised = true;
  });
  canvas.pop();
}

}  // namespace unfold
