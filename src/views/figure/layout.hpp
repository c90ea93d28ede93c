// Coordinates for any forest, in time and memory linear in its nodes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "unfold/views/figure/geometry.hpp"

namespace unfold {

/// Where children are, seen from their parent.
enum class Direction { down, right };

/// Nodes come in pre-order, as in a Tree.
struct LayoutNode {
  std::uint32_t end;  ///< the first node after this one's descendants
  float width;
  float height;
  bool in_order = false;  ///< a childless node, such as a move, that keeps its turn among its like
};

struct Spacing {
  double siblings = 5;
  double cousins = 12;  ///< between other neighbours on a level
  double levels = 26;   ///< between levels, or more where long edges would lie too flat
  double order = 12;    ///< from the centre of one `in_order` node to the next
};

/// No two boxes overlap, and a parent is midway between its first and last child. The `in_order`
/// nodes read across the page in pre-order, and one that is the middle child of three is in line
/// with its parent unless that would spread the tree out of proportion.
struct Layout {
  Extent extent;  ///< from (0, 0), without a margin
  std::vector<Box> boxes;
  /// For each depth, where its largest node ends: a y for `down`, and an x for `right`.
  std::vector<double> level_ends;
  /// For each node, whether its edges must keep straight on to its level's end to cross no box.
  std::vector<bool> stems;
  /// If trees lie in several rows: each later row's first node, and its first in `level_ends`.
  std::vector<std::pair<std::uint32_t, std::size_t>> later_rows;
};

Layout tidy_layout(std::span<const LayoutNode> nodes, Direction direction,
                   const Spacing& spacing = {});

}  // namespace unfold
