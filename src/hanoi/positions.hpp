// The graph of all positions. A position's number has a digit for each disk, the smallest last.
#pragma once

#include <array>
#include <cstdint>

#include "unfold/hanoi/rules.hpp"

namespace unfold {

Count position_count(const Rules& rules);
int position_number(const Arrangement& arrangement, int pegs);
Arrangement arrangement_of(int number, const Rules& rules);

/// Calls `visit(move, next)` for each legal move, with the number of the position that it leads to.
template <typename Visit>
void each_legal_move(const Rules& rules, int number, const Visit& visit) {
  struct Top {
    int disk = 0;
    int weight = 0;
  };
  std::array<Top, most_pegs> tops;
  for (int disk = 1, weight = 1, rest = number; disk <= rules.disks(); ++disk) {
    Top& top = tops[rest % rules.pegs];
    if (top.disk == 0) top = {disk, weight};
    rest /= rules.pegs;
    weight *= rules.pegs;
  }
  for (Peg from = 0; from < rules.pegs; ++from) {
    const auto [disk, weight] = tops[from];
    for (Peg to = 0; disk != 0 && to < rules.pegs; ++to) {
      if (rules.allows(from, to) && (tops[to].disk == 0 || tops[to].disk > disk)) {
        visit(Move{disk, from, to}, number + (to - from) * weight);
      }
    }
  }
}

/// Whether there are few enough positions to visit them all in a moment.
bool is_searchable(const Rules& rules);
/// By position number, from a breadth-first search. Every move must be one that can be taken back.
std::vector<std::uint16_t> distances_to_goal(const Rules& rules);

}  // namespace unfold
