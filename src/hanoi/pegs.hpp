#pragma once

#include <vector>

#include "unfold/core/state.hpp"
#include "unfold/hanoi/puzzle.hpp"

namespace unfold {

/// The disks on each peg, by size, bottom first.
class Pegs {
 public:
  Pegs(const Arrangement& arrangement, int pegs);

  const std::vector<int>& operator[](Peg peg) const { return disks_[peg]; }
  /// The top disk, or 0 if there is none.
  int top(Peg peg) const { return disks_[peg].empty() ? 0 : disks_[peg].back(); }
  /// By the disks' sizes alone: the Rules say which ways they may go.
  bool allows(Peg from, Peg to) const {
    return top(from) != 0 && (top(to) == 0 || top(from) < top(to));
  }
  /// `from` must not be empty.
  void move(Peg from, Peg to) {
    disks_[to].push_back(top(from));
    disks_[from].pop_back();
  }

  bool operator==(const Pegs&) const = default;

 private:
  friend Towers towers_of(Pegs pegs, std::shared_ptr<const Stand> stand);

  std::vector<std::vector<int>> disks_;
};

std::shared_ptr<const Stand> stand_of(const Puzzle& puzzle);
Towers towers_of(Pegs pegs, std::shared_ptr<const Stand> stand);

}  // namespace unfold
