#include "unfold/hanoi/pegs.hpp"

#include <utility>

namespace unfold {

Pegs::Pegs(const Arrangement& arrangement, int pegs) : disks_(pegs) {
  for (int disk = static_cast<int>(arrangement.size()); disk >= 1; --disk) {
    disks_[arrangement[disk - 1]].push_back(disk);
  }
}

std::shared_ptr<const Stand> stand_of(const Puzzle& puzzle) {
  Stand stand{puzzle.conventions.pegs};
  for (int disk = 1; disk <= puzzle.disks; ++disk) stand.labels.push_back(puzzle.disk_label(disk));
  const Rules rules{puzzle.variant.ways, puzzle.peg_count()};
  for (Peg from = 0; rules.ways != Ways::classic && from < rules.pegs; ++from) {
    for (Peg to = 0; to < rules.pegs; ++to) {
      if (rules.allows(from, to)) stand.ways.emplace_back(from, to);
    }
  }
  return std::make_shared<const Stand>(std::move(stand));
}

Towers towers_of(Pegs pegs, std::shared_ptr<const Stand> stand) {
  return {std::move(stand), std::move(pegs.disks_)};
}

}  // namespace unfold
