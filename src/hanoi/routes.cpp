// A disk can move only while all the smaller ones stand on the third peg. So once the largest
// disk's path is chosen, straight or by way of the third peg, everything else follows.
#include "unfold/hanoi/routes.hpp"

#include <algorithm>
#include <array>

namespace unfold {
namespace {

/// The pegs where the smaller disks must stand before a disk's first move, and after its last.
struct Aside {
  Peg before;
  Peg after;
};

Aside aside_for(const Move& move, bool straight) {
  const Peg third = third_peg(move.from, move.to);
  return straight ? Aside{third, third} : Aside{move.to, move.from};
}

/// Adds, last first, the legs from a disk's first move to its last.
void add_crossing(Route& route, const Move& move, bool straight) {
  if (straight) {
    route.push_back({move});
    return;
  }
  const Peg third = third_peg(move.from, move.to);
  route.push_back({{move.disk, third, move.to}});
  route.push_back({{move.disk - 1, move.to, move.from}, true});
  route.push_back({{move.disk, move.from, third}});
}

/// Adds the legs that bring the `n` smallest disks from where they are into a tower on `to`.
void add_gathering(Route& route, const Rules& rules, const Arrangement& from, int n, Peg to) {
  for (; n >= 1; --n) {
    const Move move{n, from[n - 1], to};
    if (move.from == to) continue;
    const bool straight = rules.allows(move.from, to);
    const Aside aside = aside_for(move, straight);
    route.push_back({{n - 1, aside.after, to}, true});
    add_crossing(route, move, straight);
    to = aside.before;
  }
}

/// Adds the legs that take a tower of `n` disks on `from` to where the goal has them.
void add_spreading(Route& route, const Rules& rules, int n, Peg from) {
  while (n >= 1 && rules.goal[n - 1] == from) --n;
  if (n == 0) return;
  const Move move{n, from, rules.goal[n - 1]};
  const bool straight = rules.allows(from, move.to);
  const Aside aside = aside_for(move, straight);
  add_spreading(route, rules, n - 1, aside.after);
  add_crossing(route, move, straight);
  route.push_back({{n - 1, from, aside.before}, true});
}

/// Replaces a tower with its parts.
void add_tower(Route& route, const Rules& rules, const Move& whole) {
  const bool straight = rules.allows(whole.from, whole.to);
  const Aside aside = aside_for(whole, straight);
  if (whole.disk > 1) route.push_back({{whole.disk - 1, aside.after, whole.to}, true});
  add_crossing(route, whole, straight);
  if (whole.disk > 1) route.push_back({{whole.disk - 1, whole.from, aside.before}, true});
}

/// The moves that a tower takes, by its height and its two pegs.
using TowerLengths = std::vector<std::array<std::array<Count, 3>, 3>>;

Count route_length(const Route& route, const TowerLengths& towers) {
  Count length;
  for (const auto& [move, is_tower] : route) {
    length += is_tower ? towers[move.disk][move.from][move.to] : 1;
  }
  return length;
}

TowerLengths tower_lengths(const Rules& rules, int tallest) {
  TowerLengths towers(tallest + 1);
  Route parts;
  for (int n = 1; n <= tallest; ++n) {
    for (Peg from = 0; from < 3; ++from) {
      for (const Peg to : {(from + 1) % 3, (from + 2) % 3}) {
        parts.clear();
        add_tower(parts, rules, {n, from, to});
        towers[n][from][to] = route_length(parts, towers);
      }
    }
  }
  return towers;
}

}  // namespace

ShortestRoutes shortest_routes(const Rules& rules, const Arrangement& from) {
  int n = rules.disks();
  while (n >= 1 && from[n - 1] == rules.goal[n - 1]) --n;
  if (n == 0) return {0, {Route()}};

  const TowerLengths towers = tower_lengths(rules, n - 1);
  const Move move{n, from[n - 1], rules.goal[n - 1]};
  const Peg third = third_peg(move.from, move.to);
  ShortestRoutes shortest;
  for (const bool straight : {true, false}) {
    const bool allowed = straight ? rules.allows(move.from, move.to)
                                  : rules.allows(move.from, third) && rules.allows(third, move.to);
    if (!allowed) continue;
    const Aside aside = aside_for(move, straight);
    Route route;
    add_spreading(route, rules, n - 1, aside.after);
    add_crossing(route, move, straight);
    add_gathering(route, rules, from, n - 1, aside.before);
    const Count length = route_length(route, towers);
    if (shortest.routes.empty() || length < shortest.length) shortest = {length, {}};
    if (length == shortest.length) shortest.routes.push_back(std::move(route));
  }
  return shortest;
}

Move next_move(const Rules& rules, Route& route) {
  while (!route.empty() && route.back().is_tower) {
    const Move whole = route.back().move;
    route.pop_back();
    if (whole.disk >= 1) add_tower(route, rules, whole);
  }
  return route.empty() ? Move{} : route.back().move;
}

}  // namespace unfold
