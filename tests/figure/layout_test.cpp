#include "unfold/views/figure/layout.hpp"

#include <cmath>
#include <map>
#include <numeric>
#include <random>

#include "support/catch.hpp"

namespace unfold::test {
namespace {

constexpr double tolerance = 1e-6;

struct Forest {
  std::vector<LayoutNode> nodes;
  std::vector<int> parents;  ///< -1 for a root
  std::vector<int> depths;
};

Forest forest_of(const std::vector<int>& depths) {
  Forest forest{.depths = depths};
  std::vector<int> open;
  for (const int depth : depths) {
    const auto node = static_cast<std::uint32_t>(forest.nodes.size());
    for (; std::ssize(open) > depth; open.pop_back()) forest.nodes[open.back()].end = node;
    forest.parents.push_back(open.empty() ? -1 : open.back());
    forest.nodes.push_back({static_cast<std::uint32_t>(depths.size()), 40, 20});
    open.push_back(static_cast<int>(node));
  }
  return forest;
}

Forest random_forest(unsigned seed) {
  std::mt19937 random(seed);
  std::vector<int> depths = {0};
  const auto descent = 25 + random() % 50;
  for (auto count = random() % 70; count > 0; --count) {
    const int climb = random() % 100 < descent ? -1 : static_cast<int>(random() % 3);
    depths.push_back(std::max(0, depths.back() - climb));
  }
  Forest forest = forest_of(depths);
  for (std::uint32_t index = 0; LayoutNode& node : forest.nodes) {
    node.width = static_cast<float>(4 + random() % (random() % 5 == 0 ? 400 : 60));
    node.height = static_cast<float>(10 + random() % 80);
    node.in_order = node.end == ++index && random() % 2 == 0;
  }
  return forest;
}

/// The layout's boxes as if it grew downwards.
std::vector<Box> upright(const Layout& layout, Direction direction) {
  std::vector<Box> boxes = layout.boxes;
  if (direction == Direction::down) return boxes;
  for (Box& box : boxes) box = {box.y, box.x, box.height, box.width};
  return boxes;
}

bool overlap(const Box& one, const Box& other) {
  return one.x < other.right() && other.x < one.right() && one.y < other.bottom() &&
         other.y < one.bottom();
}

bool crosses(Point from, Point to, const Box& box) {
  const double top = std::max(from.y, box.y);
  const double bottom = std::min(to.y, box.bottom());
  if (top >= bottom - tolerance) return false;
  const auto x_at = [&](double y) {
    return std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
  };
  return std::min(x_at(top), x_at(bottom)) < box.right() &&
         std::max(x_at(top), x_at(bottom)) > box.x;
}

template <typename Check>
void for_random_forests(Check check) {
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    const Forest forest = random_forest(seed);
    const Direction direction = seed % 2 == 0 ? Direction::down : Direction::right;
    const Layout layout = tidy_layout(forest.nodes, direction);
    check(forest, layout, upright(layout, direction));
  }
}

TEST_CASE("boxes keep their sizes, stay inside the extent and never overlap") {
  for_random_forests([](const Forest& forest, const Layout& layout, const auto& /*boxes*/) {
    const Box whole = Box{0, 0, layout.extent.width, layout.extent.height}.inset(-tolerance);
    int faults = 0;
    for (std::size_t node = 0; node < forest.nodes.size(); ++node) {
      const Box& box = layout.boxes[node];
      faults += box.width != forest.nodes[node].width || box.height != forest.nodes[node].height;
      faults += box.x < whole.x || box.y < whole.y || box.right() > whole.right() ||
                box.bottom() > whole.bottom();
      for (std::size_t other = 0; other < node; ++other)
        faults += overlap(box, layout.boxes[other]);
    }
    REQUIRE(faults == 0);
  });
}

TEST_CASE("a parent is midway between its first and last child, and each level is in order") {
  for_random_forests([](const Forest& forest, const Layout&, const std::vector<Box>& boxes) {
    std::map<int, std::vector<double>> children;
    std::map<int, double> level_reach;
    for (std::size_t node = 0; node < boxes.size(); ++node) {
      if (forest.parents[node] >= 0)
        children[forest.parents[node]].push_back(boxes[node].centre().x);
      REQUIRE(boxes[node].x >= level_reach[forest.depths[node]] - tolerance);
      level_reach[forest.depths[node]] = boxes[node].right();
    }
    for (const auto& [parent, centres] : children) {
      REQUIRE(std::abs(boxes[parent].centre().x - (centres.front() + centres.back()) / 2) <
              tolerance);
    }
  });
}

TEST_CASE("the nodes that keep their turn read across the page in order, whatever their depths") {
  for_random_forests([](const Forest& forest, const Layout&, const std::vector<Box>& boxes) {
    double earliest = 0;
    for (std::size_t node = 0; node < boxes.size(); ++node) {
      if (!forest.nodes[node].in_order) continue;
      REQUIRE(boxes[node].centre().x >= earliest - tolerance);
      earliest = boxes[node].centre().x + Spacing{}.order;
    }
  });
}

TEST_CASE("no edge crosses a box") {
  for_random_forests([](const Forest& forest, const Layout& layout, const std::vector<Box>& boxes) {
    int crossings = 0;
    for (std::size_t node = 0; node < boxes.size(); ++node) {
      const int parent = forest.parents[node];
      if (parent < 0) continue;
      const double bend =
          layout.stems[parent] ? layout.level_ends[forest.depths[parent]] : boxes[parent].bottom();
      for (const Box& box : boxes) {
        crossings +=
            crosses({boxes[parent].centre().x, bend}, {boxes[node].centre().x, boxes[node].y}, box);
      }
    }
    REQUIRE(crossings == 0);
  });
}

TEST_CASE("a small subtree between two large ones is centred") {
  const Layout layout =
      tidy_layout(forest_of({0, 1, 2, 2, 2, 2, 1, 1, 2, 2, 2, 2}).nodes, Direction::down);
  CHECK(std::abs(layout.boxes[6].x - layout.boxes[0].x) < tolerance);
}

TEST_CASE("a chain 100,000 deep is a straight line") {
  std::vector<int> depths(100'000);
  std::iota(depths.begin(), depths.end(), 0);
  const Layout layout = tidy_layout(forest_of(depths).nodes, Direction::down);
  CHECK(layout.extent.width == 40);
  CHECK(layout.boxes.back().bottom() == 100'000 * 20 + 99'999 * Spacing{}.levels);
}

TEST_CASE("centring middle children does not make a zigzag exponentially wide") {
  // Each call is (deep, move, shallow) or its mirror image, and a shallow call holds a move.
  std::vector<int> depths = {0};
  for (int depth = 60; depth > 0; --depth) {
    std::vector<int> deep = depths;
    for (int& level : deep) ++level;
    depths = depth % 2 == 0 ? std::vector{0} : std::vector{0, 1, 2, 1};
    depths.append_range(deep);
    if (depth % 2 == 0) depths.insert(depths.end(), {1, 1, 2});
  }
  Forest forest = forest_of(depths);
  for (std::uint32_t index = 0; LayoutNode& node : forest.nodes)
    node.in_order = node.end == ++index;
  CHECK(tidy_layout(forest.nodes, Direction::down).extent.width <
        300 * static_cast<double>(depths.size()));
}

TEST_CASE("an empty forest takes no room") {
  CHECK(tidy_layout({}, Direction::down).extent.width == 0);
}

}  // namespace
}  // namespace unfold::test
