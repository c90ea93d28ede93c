#include "unfold/views/figure/node_places.hpp"

#include <algorithm>

namespace unfold {
namespace {

/// Past this many nodes in all, a place for each would leave every scene mostly empty.
constexpr std::size_t most_steady_nodes = 24;

/// Every node that is ever seen, under the first node that linked to it.
class Forest {
 public:
  void add(const Nodes& nodes) {
    for (const LinkedNode& node : nodes) {
      if (members_.try_emplace(node.id).second) order_.push_back(node.id);
    }
    for (const LinkedNode& node : nodes) {
      for (std::size_t slot = 0; const auto& [name, to] : node.links) {
        if (points_back(name)) continue;
        if (members_.contains(to) && members_[to].parent == 0 && !is_above(to, node.id)) {
          members_[to].parent = node.id;
          members_[node.id].children.emplace(slot, to);
        }
        branches_ |= ++slot > 1 || name.empty();
        is_binary_ &= slot <= 2 && !name.empty();
      }
    }
  }

  std::size_t size() const { return order_.size(); }
  bool branches() const { return branches_; }

  std::map<std::uint64_t, Point> places() {
    for (const std::uint64_t id : order_) {
      if (members_[id].parent == 0) place(id, 0);
    }
    return places_;
  }

  static bool points_back(std::string_view link) {
    return link.starts_with("prev") || link.starts_with("par");
  }

 private:
  struct Member {
    std::uint64_t parent = 0;
    std::multimap<std::size_t, std::uint64_t> children;  ///< by their link's place
  };

  bool is_above(std::uint64_t upper, std::uint64_t id) {
    while (id != 0 && id != upper) id = members_[id].parent;
    return id != 0;
  }

  /// A list goes in order, a binary tree in in-order, and any other with parents over children.
  void place(std::uint64_t id, int depth) {
    const auto& children = members_[id].children;
    const double row = branches_ ? depth : 0;
    const double first = column_;
    bool is_placed = false;
    const auto place_next = [&] {
      if (!std::exchange(is_placed, true)) places_[id] = {column_++, row};
    };
    for (const auto& [slot, child] : children) {
      if (!branches_ || (is_binary_ && slot > 0)) place_next();
      place(child, depth + 1);
    }
    if (is_binary_ || children.empty()) return place_next();
    places_[id] = {(first + column_ - 1) / 2, row};
  }

  std::map<std::uint64_t, Member> members_;
  std::vector<std::uint64_t> order_;
  bool branches_ = false;
  bool is_binary_ = true;
  double column_ = 0;
  std::map<std::uint64_t, Point> places_;
};

/// Each node under the first goes on the row that its links now give it, as after a rotation.
void follow_depths(const Nodes& nodes, std::map<std::uint64_t, Point>& places) {
  Forest now;
  now.add(nodes);
  for (const auto& [id, place] : now.places()) {
    if (place.y > 0 || id == nodes.front().id) places[id].y = place.y;
  }
}

}  // namespace

NodePlaces place_nodes(std::span<const Nodes* const> scenes) {
  Forest all;
  for (const Nodes* nodes : scenes) all.add(*nodes);
  NodePlaces places{.is_list = !all.branches()};
  const bool is_steady = all.size() <= most_steady_nodes;
  const auto steady = is_steady ? all.places() : std::map<std::uint64_t, Point>();
  for (const Nodes* nodes : scenes) {
    auto& own = places.scenes.emplace_back();
    if (is_steady) {
      for (const LinkedNode& node : *nodes) own[node.id] = steady.at(node.id);
      if (all.branches()) follow_depths(*nodes, own);
    } else {
      Forest alone;
      alone.add(*nodes);
      own = alone.places();
    }
  }
  return places;
}

}  // namespace unfold
