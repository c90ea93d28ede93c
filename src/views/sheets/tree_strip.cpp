#include <algorithm>

#include "unfold/views/figure/layout.hpp"
#include "unfold/views/sheets/strips.hpp"

namespace unfold::worksheet {
namespace {

using Lines = std::vector<Sheet::Line>;

constexpr double padding = 5;
constexpr double smallest_scale = 0.78;
/// So that the question fits on the page with its tree.
constexpr double prompt_height = 80;
constexpr double legend_height = 18;

/// In a box that holds one blank and no more than a number, the box itself is the blank.
Hand hand_for(const Sheet::Line& line) {
  const bool is_plain = line.is_leaf || line.pieces.size() == 1;
  return {{9.5}, line.is_leaf ? 5.3 : 6, !is_plain};
}

std::vector<LayoutNode> nodes_of(const Lines& lines) {
  std::vector<LayoutNode> nodes;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const auto is_inside = [&](const Sheet::Line& other) { return other.depth > line->depth; };
    const auto end = std::find_if_not(line + 1, lines.end(), is_inside);
    nodes.push_back({static_cast<std::uint32_t>(end - lines.begin()),
                     static_cast<float>(hand_for(*line).width_of(*line) + 2 * padding),
                     line->has_blank() ? 30.0F : 19.0F, line->is_leaf});
  }
  return nodes;
}

void draw_edge(Canvas& canvas, const Box& from, const Box& to, double level_end,
               Direction direction) {
  const auto [x, y] = from.centre();
  const auto points =
      direction == Direction::right
          ? std::array<Point, 3>{{{from.right(), y}, {level_end, y}, {to.x, to.centre().y}}}
          : std::array<Point, 3>{{{x, from.bottom()}, {x, level_end}, {to.centre().x, to.y}}};
  canvas.path(points, {.stroke = paper_theme().rule, .width = 0.7});
}

// Moves are all of one look, since a disk's own shade would give it away.
void draw_tree(Canvas& canvas, const Lines& lines, const Layout& layout, Direction direction) {
  const Theme& theme = paper_theme();
  std::vector<const Box*> open;
  for (std::size_t node = 0; node < lines.size(); ++node) {
    const Sheet::Line& line = lines[node];
    const Box& box = layout.boxes[node];
    open.resize(line.depth);
    if (!open.empty()) {
      draw_edge(canvas, *open.back(), box, layout.level_ends[line.depth - 1], direction);
    }
    open.push_back(&box);
    canvas.rectangle(box, {line.is_leaf ? theme.panel : theme.background, theme.ink, 0.7},
                     line.is_leaf ? 0 : 6);
    hand_for(line).draw(canvas, {box.x + padding, box.centre().y}, line);
  }
}

}  // namespace

std::optional<Strip> tree_strip(const Lines& lines, const Extent& room) {
  const std::vector<LayoutNode> nodes = nodes_of(lines);
  for (const Direction direction : {Direction::down, Direction::right}) {
    const Layout layout = tidy_layout(nodes, direction, {.siblings = 5, .levels = 18});
    Placement placement = fitted(layout.extent, {0, 0, room.width, room.height - prompt_height});
    if (placement.scale < (direction == Direction::down ? 0.9 : smallest_scale)) continue;
    placement.origin.y = legend_height;
    const std::string legend =
        fmt::format("Rounded boxes are calls. What a call does reads from {}.",
                    direction == Direction::down ? "left to right" : "top to bottom");
    return Strip{legend_height + layout.extent.height * placement.scale,
                 [=, &lines](Canvas& canvas) {
                   canvas.text({0, 4}, legend, {{9}, paper_theme().muted});
                   canvas.push(placement);
                   draw_tree(canvas, lines, layout, direction);
                   canvas.pop();
                 }};
  }
  return {};
}

}  // namespace unfold::worksheet
