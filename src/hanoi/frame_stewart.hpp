#pragma once

#include <vector>

#include "unfold/core/count.hpp"

namespace unfold {

/// Frame and Stewart's way with four or more pegs: park some disks, move the rest with one peg
/// fewer, and put the parked disks back. This table says how many to park.
class FrameStewart {
 public:
  /// For up to this many disks, and from three up to this many pegs.
  FrameStewart(int disks, int pegs);

  /// With three pegs, all but one.
  int parked(int n, int pegs) const { return rows_[pegs - 3][n].parked; }
  const Count& moves(int n, int pegs) const { return rows_[pegs - 3][n].moves; }

 private:
  struct Split {
    int parked = 0;
    Count moves;
  };
  std::vector<std::vector<Split>> rows_;
};

}  // namespace unfold
