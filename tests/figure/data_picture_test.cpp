#include "unfold/views/figure/data_picture.hpp"

#include <numeric>
#include <random>

#include "support/shell.hpp"
#include "unfold/views/figure/backends.hpp"

namespace unfold::test {
namespace {

/// A search tree's nodes after each of these keys is put in. A node's id is its key.
std::vector<Nodes> growing_tree(const std::vector<std::uint64_t>& keys) {
  std::vector<Nodes> scenes;
  Nodes nodes;
  for (const std::uint64_t key : keys) {
    for (std::uint64_t at = nodes.empty() ? 0 : nodes.front().id; at != 0;) {
      std::uint64_t& link = std::ranges::find(nodes, at, &LinkedNode::id)->links[key > at].to;
      at = link;
      if (link == 0) link = key;
    }
    nodes.push_back({key, std::to_string(key), {{"left", 0}, {"right", 0}}});
    scenes.push_back(nodes);
  }
  return scenes;
}

std::shared_ptr<const Data> array_of(const std::string& letters) {
  std::vector<Cell> row;
  for (const char letter : letters) row.push_back({{letter}, std::to_string(row.size())});
  return std::make_shared<Data>(Data{.arrays = {{"a", 1, {row}}}});
}

}  // namespace

TEST_CASE("a search tree's keys read in order across the page, and no node ever moves") {
  std::vector<std::uint64_t> keys(12);
  std::iota(keys.begin(), keys.end(), 1);
  std::shuffle(keys.begin(), keys.end(), std::mt19937(GENERATE(range(0, 20))));
  const std::vector<Nodes> scenes = growing_tree(keys);
  std::vector<const Nodes*> views(scenes.size());
  std::ranges::transform(scenes, views.begin(), [](const Nodes& nodes) { return &nodes; });
  const NodePlaces places = place_nodes(views);
  for (const auto& scene : places.scenes) {
    for (const auto& [key, place] : scene) {
      REQUIRE(place.x == static_cast<double>(key - 1));
      REQUIRE(place == places.scenes.back().at(key));
    }
  }
}

TEST_CASE("a list that is turned round, through a cycle, stays in its row") {
  const auto list = [](std::uint64_t a, std::uint64_t b, std::uint64_t c) {
    return Nodes{{1, "a", {{"next", a}}}, {2, "b", {{"next", b}}}, {3, "c", {{"next", c}}}};
  };
  const std::array scenes = {list(2, 3, 0), list(2, 3, 2), list(0, 1, 2)};
  const NodePlaces places = place_nodes(std::array{scenes.data(), &scenes[1], &scenes[2]});
  for (const auto& scene : places.scenes) {
    CHECK(scene == std::map<std::uint64_t, Point>{{1, {0, 0}}, {2, {1, 0}}, {3, {2, 0}}});
  }
}

TEST_CASE("the cells that changed since the scene before are marked, and no others") {
  const DataPicture picture({array_of("abcd"), array_of("adcb"), array_of("adcbe")});
  const Theme& theme = themes().front();
  const auto marked = [&](std::size_t scene) {
    const std::string svg =
        written([&](Writer& out) { picture.draw(*svg_canvas(out), theme, scene); });
    return occurrences(svg, changed_paint(theme).fill->hex());
  };
  CHECK(marked(0) == 0);
  CHECK(marked(1) == 2);
  CHECK(marked(2) == 1);
}

}  // namespace unfold::test
