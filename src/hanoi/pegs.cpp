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

std::string describe(const Pegs& pegs, const Puzzle& puzzle) {
  std::string text;
  for (Peg peg = 0; peg < 3; ++peg) {
    text.append(peg == 0 ? "" : "  ").append(puzzle.peg_name(peg)).append(": [");
    for (const int disk : pegs[peg]) {
      text += fmt::format_int(puzzle.disk_label(disk)).c_str();
      if (disk != pegs.top(peg)) text += ", ";
    }
    text += ']';
  }
  return text;
}

}  // namespace unfold
