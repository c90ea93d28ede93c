#include "unfold/hanoi/pegs.hpp"

#include <utility>

namespace unfold {

// Bit n - 1 of the number of moves says whether disk n has made its move in the call that is open.
Pegs::Pegs(int disks, const Count& moves, Peg from, Peg to) {
  Peg via = 3 - from - to;
  for (int disk = disks; disk >= 1; --disk) {
    const bool moved = moves.bit(disk - 1);
    disks_[moved ? to : from].push_back(disk);
    std::swap(via, moved ? from : to);
  }
}

std::shared_ptr<const Stand> stand_of(const Puzzle& puzzle) {
  Stand stand{{puzzle.conventions.pegs.begin(), puzzle.conventions.pegs.end()}};
  for (int disk = 1; disk <= puzzle.disks; ++disk) stand.labels.push_back(puzzle.disk_label(disk));
  return std::make_shared<const Stand>(std::move(stand));
}

Towers towers_of(const Pegs& pegs, std::shared_ptr<const Stand> stand) {
  return {std::move(stand), {pegs[0], pegs[1], pegs[2]}};
}

}  // namespace unfold
