#include "unfold/views/figure/tree_figure.hpp"

#include <algorithm>
#include <cmath>

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

constexpr double figure_margin = 14;
constexpr Extent empty_extent{120, 50};

constexpr Font caption_font{.size = 14};
constexpr double caption_pitch = 22;
constexpr double least_caption_width = 420;
constexpr double forest_row_width = 1200;
constexpr double legend_width = 340;

void draw_findings_legend(Canvas& canvas, const Theme& theme, Point at) {
  for (const auto& [look, words] : {std::pair(&theme.dead_end, "dead end"),
                                    std::pair(&theme.solution, "solution, or on the way to one")}) {
    canvas.rectangle({at.x, at.y - 7, 22, 14}, look->paint, look->radius / 2);
    canvas.text({at.x + 28, at.y}, words, {caption_font, theme.ink});
    at.x += 120;
  }
}

/// Those that no call's heading names, since they are not arguments.
std::string unnamed_arrays(const std::vector<const Data*>& drawn) {
  std::vector<std::string_view> names;
  for (const Data* data : drawn) {
    for (const Cells& cells : data->arrays) {
      const bool is_named =
          data->heading.contains(cells.name + ',') || data->heading.contains(cells.name + ')');
      if (is_named || std::ranges::contains(names, cells.name)) continue;
      names.emplace_back(cells.name);
    }
  }
  return joined(names, ", ");
}

/// Shrunk to a slide or to a page, these leave the text about 8 points high.
Extent room_for(Direction direction, const Window& window) {
  Extent room = direction == Direction::down ? Extent{1400, 790} : Extent{860, 1220};
  // The moves that were asked for lie deep, so the way to them may take more room.
  if (window.focus || window.range)
    (direction == Direction::down ? room.height : room.width) *= 1.5;
  return room;
}

TreePicture fitted_picture(const Run& run, const Window& window, TreeStyle style,
                           bool with_levels) {
  style.whole_levels = with_levels;
  if (style.direction == Direction::down && !with_levels && !window.depth)
    style.row_width = forest_row_width;
  return fit_tree(run, window, style, room_for(style.direction, window));
}

}  // namespace

TreeFigure::TreeFigure(const Run& run, const Window& window, TreeStyle style,
                       const std::optional<Levels>& levels)
    : picture_(fitted_picture(run, window, std::move(style), levels.has_value())),
      focus_(window.focus) {
  if (levels && !levels->rows.empty()) levels_.emplace(picture_, *levels);
  const std::vector<const Data*> drawn = picture_.drawn_data();
  shows_findings_ = std::ranges::any_of(
      drawn, [](const Data* data) { return data->finding != Data::Finding::none; });
  std::string caption = run.domain->caption();
  if (const std::string names = unnamed_arrays(drawn); !names.empty()) {
    caption.append(caption.empty() ? "" : ". ") += "Drawn in each call: " + names;
  }
  if (caption.empty()) return;
  const double width = std::max(body().width, least_caption_width);
  for (const auto line : wrapped(caption, caption_font, width)) caption_.emplace_back(line);
}

Box TreeFigure::body() const {
  const auto [left, top] = levels_ ? levels_->overhang() : Point{};
  const auto [width, height] = levels_ ? levels_->extent() : picture_.extent();
  return {-left, -top, left + width, top + height};
}

Extent TreeFigure::extent() const {
  if (picture_.tree().node_count() == 0) return empty_extent;
  auto [width, height] = body().extent();
  for (const std::string& line : caption_) width = std::max(width, text_width(line, caption_font));
  if (shows_findings_) width = std::max(width, legend_width);
  height += static_cast<double>(caption_.size() + (shows_findings_ ? 1 : 0)) * caption_pitch;
  return {std::ceil(width) + 2 * figure_margin, std::ceil(height) + 2 * figure_margin};
}

void TreeFigure::draw(Canvas& canvas, const Theme& theme) const {
  if (picture_.tree().node_count() == 0) {
    return canvas.text({empty_extent.width / 2, empty_extent.height / 2}, "No calls",
                       {{}, theme.muted, Anchor::middle});
  }
  const double middle = extent().width / 2;
  canvas.push({{figure_margin + std::floor(middle - figure_margin - body().centre().x),
                figure_margin - body().y}});
  if (levels_) levels_->draw(canvas, theme);
  picture_.draw(canvas, theme, [&](Tree::Index node, NodeLooks& looks) {
    if (!focus_ || !picture_.leads_to(node, *focus_)) return;
    looks.node = theme.highlighted(looks.node);
    looks.edge = theme.highlighted(looks.edge);
    looks.raised = true;
  });
  canvas.pop();

  double y = figure_margin + body().height + caption_pitch - 4;
  for (const std::string& line : caption_) {
    canvas.text({middle, y}, line, {caption_font, theme.ink, Anchor::middle});
    y += caption_pitch;
  }
  if (shows_findings_) draw_findings_legend(canvas, theme, {middle - legend_width / 2, y});
}

}  // namespace unfold
