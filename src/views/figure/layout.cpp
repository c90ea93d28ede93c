// Reingold and Tilford's tidy tree. Each subtree is rigid, and siblings are pushed together until
// their silhouettes touch; a family is packed from both sides and the mean is taken, as Kennedy
// does, which keeps it symmetric. A family costs the heights of all its subtrees but the tallest,
// and over a whole tree those add up to less than the number of nodes.
#include "unfold/views/figure/layout.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

namespace unfold {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double clearance = 2;  // between an edge and a box that it passes

/// A stretch across the tree, which starts out empty.
struct Span {
  double low = infinity;
  double high = -infinity;

  Span shifted(double by) const { return {low + by, high + by}; }
  Span mirrored() const { return {-high, -low}; }
  void include(const Span& other) {
    *this = {std::min(low, other.low), std::max(high, other.high)};
  }
};

/// A subtree that has been laid out, measured from its root's centre.
struct Silhouette {
  std::uint32_t root = 0;
  std::vector<Span> levels;  ///< deepest first, so that a parent can add its own
  double shift = 0;          ///< still to be added to all of `levels`
  Span in_order;             ///< the centres of the nodes that keep their turn
  double row = 0;            ///< the breadth that its nodes would take side by side

  Span level(std::size_t depth) const { return levels[levels.size() - 1 - depth].shifted(shift); }
};

/// Places the nodes across the tree, each relative to its parent.
class Packer {
 public:
  Packer(std::span<const LayoutNode> nodes, Direction direction, const Spacing& spacing)
      : nodes_(nodes), direction_(direction), spacing_(spacing), offsets_(nodes.size()) {}

  std::vector<double> offsets() && {
    for (auto node = static_cast<std::uint32_t>(nodes_.size()); node-- > 0;) {
      Silhouette subtree = join_before(nodes_[node].end);
      const double breadth =
          direction_ == Direction::down ? nodes_[node].width : nodes_[node].height;
      subtree.root = node;
      subtree.levels.push_back(Span{-breadth / 2, breadth / 2}.shifted(-subtree.shift));
      subtree.row += breadth + spacing_.cousins;
      if (nodes_[node].in_order) subtree.in_order = {0, 0};
      finished_.push_back(std::move(subtree));
    }
    join_before(static_cast<std::uint32_t>(nodes_.size()));
    return std::move(offsets_);
  }

 private:
  /// Makes one silhouette of the finished subtrees before `end`, which are siblings.
  Silhouette join_before(std::uint32_t end) {
    family_.clear();
    for (; !finished_.empty() && finished_.back().root < end; finished_.pop_back()) {
      family_.push_back(std::move(finished_.back()));
    }
    if (family_.empty()) return {};
    const auto tallest = std::ranges::max_element(
        family_, {}, [](const Silhouette& child) { return child.levels.size(); });
    std::size_t shared = 0;  // The levels on which two children can meet.
    double row = 0;
    for (const Silhouette& child : family_) {
      if (&child != &*tallest) shared = std::max(shared, child.levels.size());
      row += child.row;
    }
    place_family(shared, row);

    Silhouette whole{.levels = std::move(tallest->levels),
                     .shift = tallest->shift + offsets_[tallest->root],
                     .row = row};
    tallest->levels.clear();
    for (const Silhouette& child : family_) {
      const double offset = offsets_[child.root];
      whole.in_order.include(child.in_order.shifted(offset));
      for (std::size_t depth = 0; depth < child.levels.size(); ++depth) {
        whole.levels.rbegin()[static_cast<long>(depth)].include(
            child.level(depth).shifted(offset - whole.shift));
      }
    }
    return whole;
  }

  void place_family(std::size_t shared, double row) {
    pack(shared, false, from_first_);
    pack(shared, true, from_last_);
    for (std::size_t child = 0; child < family_.size(); ++child) {
      offsets_[family_[child].root] = (from_first_[child] - from_last_[child]) / 2;
    }
    if (family_.size() != 3 || !nodes_[family_[1].root].in_order) return;
    // Unchecked, centring the middle child makes a zigzag exponentially wide.
    const double half = std::max({from_first_[1], from_last_[1], from_first_[2] / 2});
    if (half > row) return;
    for (int child = 0; child < 3; ++child) offsets_[family_[child].root] = (child - 1) * half;
  }

  /// The least distance of each child from the first, or from the last.
  void pack(std::size_t shared, bool backwards, std::vector<double>& distances) {
    const auto facing = [&](const Span& span) { return backwards ? span.mirrored() : span; };
    distances.resize(family_.size());
    skyline_.assign(shared, -infinity);
    double last_in_order = -infinity;
    for (std::size_t turn = 0; turn < family_.size(); ++turn) {
      const std::size_t index = backwards ? family_.size() - 1 - turn : turn;
      const Silhouette& child = family_[index];
      const std::size_t levels = std::min(shared, child.levels.size());
      double distance = std::max(0.0, last_in_order + spacing_.order - facing(child.in_order).low);
      for (std::size_t depth = 0; depth < levels; ++depth) {
        const double gap = depth == 0 ? spacing_.siblings : spacing_.cousins;
        distance = std::max(distance, skyline_[depth] + gap - facing(child.level(depth)).low);
      }
      for (std::size_t depth = 0; depth < levels; ++depth) {
        skyline_[depth] = distance + facing(child.level(depth)).high;
      }
      last_in_order = std::max(last_in_order, distance + facing(child.in_order).high);
      distances[index] = distance;
    }
  }

  std::span<const LayoutNode> nodes_;
  Direction direction_;
  Spacing spacing_;
  std::vector<double> offsets_;
  std::vector<Silhouette> finished_;  ///< the first in pre-order on top
  std::vector<Silhouette> family_;
  std::vector<double> from_first_;
  std::vector<double> from_last_;
  std::vector<double> skyline_;
};

struct LayoutLevel {
  double thickness = 0;
  double gap = 0;  ///< above it; it grows with the edges, which would otherwise lie flat
};

/// Leaves each box's y as its depth, and returns the levels. The tree grows downwards.
std::vector<LayoutLevel> place_across(std::span<const LayoutNode> nodes, Direction direction,
                                      const Spacing& spacing, std::vector<Box>& boxes) {
  const std::vector<double> offsets = Packer(nodes, direction, spacing).offsets();
  std::vector<LayoutLevel> levels;
  std::vector<std::uint32_t> ancestors;
  boxes.reserve(nodes.size());
  for (std::uint32_t node = 0; node < nodes.size(); ++node) {
    while (!ancestors.empty() && nodes[ancestors.back()].end <= node) ancestors.pop_back();
    Box box{0, static_cast<double>(ancestors.size()), nodes[node].width, nodes[node].height};
    if (direction == Direction::right) std::swap(box.width, box.height);
    box.x = (ancestors.empty() ? 0 : boxes[ancestors.back()].centre().x) + offsets[node] -
            box.width / 2;
    boxes.push_back(box);

    if (levels.size() == ancestors.size()) levels.emplace_back();
    LayoutLevel& level = levels[ancestors.size()];
    level.thickness = std::max(level.thickness, box.height);
    const double gap =
        std::clamp(std::round(std::abs(offsets[node]) / 6), spacing.levels, 8 * spacing.levels);
    if (!ancestors.empty()) level.gap = std::max(level.gap, gap);
    ancestors.push_back(node);
  }
  return levels;
}

/// A straight edge is safe if it has left its level before it reaches its parent's neighbour.
std::vector<bool> find_stems(std::span<const LayoutNode> nodes, const std::vector<Box>& boxes,
                             const std::vector<LayoutLevel>& levels) {
  const auto swept_by_edges = [&](std::uint32_t node, std::size_t depth) {
    Span swept;
    const double x = boxes[node].centre().x;
    const double drop = levels[depth].thickness - boxes[node].height;
    for (std::uint32_t child = node + 1; child < nodes[node].end; child = nodes[child].end) {
      const double out = x + (boxes[child].centre().x - x) * drop / (drop + levels[depth + 1].gap);
      swept.include({out - clearance, out + clearance});
    }
    return swept;
  };
  std::vector<bool> stems(nodes.size());
  std::vector<std::optional<std::uint32_t>> latest(levels.size());
  for (std::uint32_t node = 0; node < nodes.size(); ++node) {
    const auto depth = static_cast<std::size_t>(boxes[node].y);
    if (const auto left = std::exchange(latest[depth], node)) {
      if (swept_by_edges(*left, depth).high > boxes[node].x) stems[*left] = true;
      stems[node] = swept_by_edges(node, depth).low < boxes[*left].right();
    }
  }
  return stems;
}

}  // namespace

Layout tidy_layout(std::span<const LayoutNode> nodes, Direction direction, const Spacing& spacing) {
  Layout layout;
  if (nodes.empty()) return layout;
  const std::vector<LayoutLevel> levels = place_across(nodes, direction, spacing, layout.boxes);
  layout.stems = find_stems(nodes, layout.boxes, levels);
  double end = 0;
  for (const LayoutLevel& level : levels)
    layout.level_ends.push_back(end += level.gap + level.thickness);

  Span across;
  for (const Box& box : layout.boxes) across.include({box.x, box.right()});
  for (Box& box : layout.boxes) {
    const auto depth = static_cast<std::size_t>(box.y);
    box.x -= across.low;
    box.y = layout.level_ends[depth] - levels[depth].thickness;
    if (direction == Direction::right) box = {box.y, box.x, box.height, box.width};
  }
  layout.extent = {across.high - across.low, end};
  if (direction == Direction::right) std::swap(layout.extent.width, layout.extent.height);
  return layout;
}

}  // namespace unfold
