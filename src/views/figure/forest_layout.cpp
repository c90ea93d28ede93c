#include "unfold/views/figure/forest_layout.hpp"

#include <algorithm>
#include <cmath>

namespace unfold {
namespace {

constexpr double between_rows = 30;

Layout layout_of_some(std::span<const LayoutNode> nodes, std::uint32_t first, std::uint32_t end,
                      const Spacing& spacing) {
  std::vector<LayoutNode> some(nodes.begin() + first, nodes.begin() + end);
  for (LayoutNode& node : some) node.end -= first;
  return tidy_layout(some, Direction::down, spacing);
}

void add_row(Layout& whole, std::uint32_t first, const Layout& row) {
  const double top = first == 0 ? 0 : whole.extent.height + between_rows;
  if (first > 0) whole.later_rows.emplace_back(first, whole.level_ends.size());
  for (const Box& box : row.boxes)
    whole.boxes.push_back({box.x, box.y + top, box.width, box.height});
  for (const double end : row.level_ends) whole.level_ends.push_back(end + top);
  whole.stems.append_range(row.stems);
  whole.extent = {std::max(whole.extent.width, row.extent.width), top + row.extent.height};
}

}  // namespace

Layout forest_layout(std::span<const LayoutNode> nodes, const Spacing& spacing, double width) {
  Layout strip = tidy_layout(nodes, Direction::down, spacing);
  if (strip.extent.width <= width) return strip;
  const double even_width = strip.extent.width / std::ceil(strip.extent.width / width);

  Layout rows;
  std::uint32_t first = 0;
  double used = 0;
  for (std::uint32_t root = 0; root < nodes.size(); root = nodes[root].end) {
    const double own = layout_of_some(nodes, root, nodes[root].end, spacing).extent.width;
    if (root > first && !nodes[root].in_order &&
        (used + own / 2 > even_width || used + own > width)) {
      add_row(rows, first, layout_of_some(nodes, first, root, spacing));
      first = root;
      used = 0;
    }
    used += own + spacing.cousins;
  }
  if (first == 0) return strip;
  add_row(rows, first,
          layout_of_some(nodes, first, static_cast<std::uint32_t>(nodes.size()), spacing));
  return rows;
}

}  // namespace unfold
