// What a run looks like at one instant, as plain data for a view to draw.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "unfold/core/event.hpp"

namespace unfold {

/// What stays the same while disks move.
struct Stand {
  int disks() const { return static_cast<int>(labels.size()); }
  int label(int disk) const { return labels[disk - 1]; }

  std::vector<std::string> names;         ///< of the pegs, from left to right
  std::vector<int> labels;                ///< the number written on each disk, from the smallest
  std::vector<std::pair<Peg, Peg>> ways;  ///< from and to; none if a disk may go anywhere
};

struct Towers {
  bool operator==(const Towers&) const = default;

  std::shared_ptr<const Stand> stand;
  std::vector<std::vector<int>> pegs;  ///< each one's disks by size, bottom first
};

struct Data;

/// It may have neither.
struct State {
  std::optional<Towers> towers;
  std::shared_ptr<const Data> data;  ///< arrays, grids and linked nodes: see data.hpp
};

}  // namespace unfold
