// The puzzle by brute force, sharing no logic with the product.
#pragma once

#include <algorithm>
#include <deque>
#include <map>

#include "unfold/hanoi/rules.hpp"

namespace unfold::test {

/// The position after this move, if it is legal.
inline std::optional<Arrangement> after(const Rules& rules, Arrangement arrangement, Peg from,
                                        Peg to) {
  const bool forward = to == from + 1;
  if (rules.ways == Ways::cyclic && !forward && !(from == 2 && to == 0)) return std::nullopt;
  if (rules.ways == Ways::adjacent && !forward && to != from - 1) return std::nullopt;
  const auto top = std::ranges::find(arrangement, from);
  if (top >= std::ranges::find(arrangement, to)) return std::nullopt;
  *top = to;
  return arrangement;
}

/// The fewest moves from `start` to every position.
inline std::map<Arrangement, int> search_from(const Rules& rules, const Arrangement& start) {
  std::map<Arrangement, int> distances = {{start, 0}};
  for (std::deque<Arrangement> queue = {start}; !queue.empty(); queue.pop_front()) {
    const int distance = distances[queue.front()];
    for (int way = 0; way < rules.pegs * rules.pegs; ++way) {
      const auto next = after(rules, queue.front(), way / rules.pegs, way % rules.pegs);
      if (next && distances.emplace(*next, distance + 1).second) queue.push_back(*next);
    }
  }
  return distances;
}

/// As `distances[from][to]`.
inline std::map<Arrangement, std::map<Arrangement, int>> search_all(const Rules& rules) {
  std::map<Arrangement, std::map<Arrangement, int>> distances;
  for (const auto& found : search_from(rules, rules.start)) {
    distances[found.first] = search_from(rules, found.first);
  }
  return distances;
}

}  // namespace unfold::test
