#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "unfold/core/event.hpp"

namespace unfold {

constexpr int most_pegs = 8;

/// Where a disk may go: to any peg, only to the next one round, or only to a neighbour.
enum class Ways { classic, cyclic, adjacent };

std::string_view name_of(Ways ways);

/// A position of the puzzle: the peg of each disk, the smallest first.
using Arrangement = std::vector<Peg>;

inline Arrangement tower_on(Peg peg, int disks) {
  Arrangement tower(disks, peg);
  return tower;
}
/// The peg that holds all of the disks, if one does and there are any.
std::optional<Peg> tower_peg(const Arrangement& arrangement);

/// What the solvers solve and the grader judges by. Pegs are numbered from 0, as `--pegs` has them.
struct Rules {
  Ways ways = Ways::classic;
  int pegs = 3;
  Arrangement start;
  Arrangement goal;

  /// A tower goes from the first peg to the last.
  static Rules for_tower(int disks, int pegs = 3, Ways ways = Ways::classic);

  int disks() const { return static_cast<int>(start.size()); }
  /// Whether it is the puzzle that TH solves.
  bool is_classic() const { return *this == for_tower(disks()); }
  bool moves_a_tower() const { return start.empty() || (tower_peg(start) && tower_peg(goal)); }

  /// Whether a disk may go this way, whatever is on the pegs.
  bool allows(Peg from, Peg to) const {
    if (ways == Ways::cyclic) return to == (from + 1) % pegs;
    if (ways == Ways::adjacent) return to == from + 1 || to == from - 1;
    return to != from;
  }

  /// Refuses rules for which `fewest_moves` is not known.
  void validate() const;
  /// From the start to the goal.
  Count fewest_moves() const;
  /// Whether `fewest_moves` is proven to be the fewest. If not, it is the best known.
  bool is_proven() const { return pegs <= 4; }
  /// The fewest moves from here to the goal. With three pegs it is always known, in O(disks) steps.
  /// With more it takes a search, and is not known if there are too many positions for one.
  std::optional<Count> distance(const Arrangement& from) const;

  bool operator==(const Rules&) const = default;
};

}  // namespace unfold
