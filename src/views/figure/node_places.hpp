// Where linked nodes go, so that each keeps its place while the links change.
#pragma once

#include <map>
#include <span>

#include "unfold/core/data.hpp"
#include "unfold/views/figure/geometry.hpp"

namespace unfold {

using Nodes = std::vector<LinkedNode>;

struct NodePlaces {
  bool is_list = true;  ///< they lie in one row
  /// For each scene, each node's column and row, by its id.
  std::vector<std::map<std::uint64_t, Point>> scenes;
};

NodePlaces place_nodes(std::span<const Nodes* const> scenes);

}  // namespace unfold
