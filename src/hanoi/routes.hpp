// The shortest ways between any two positions on three pegs, by any of the rules.
#pragma once

#include "unfold/hanoi/rules.hpp"

namespace unfold {

constexpr Peg third_peg(Peg one, Peg other) { return 3 - one - other; }

/// A stretch of a route: one disk moves, or the tower of that disk and all the smaller ones.
struct Leg {
  Move move;
  bool is_tower = false;
};

/// The last leg comes first, so that a route is used up from its back.
using Route = std::vector<Leg>;

struct ShortestRoutes {
  Count length;
  /// One or, where the largest disk to move may as well move twice, two. There are no others.
  std::vector<Route> routes;
};

/// From `from` to the rules' goal.
ShortestRoutes shortest_routes(const Rules& rules, const Arrangement& from);

/// Takes towers apart until the route ends in a single move, and gives that; disk 0 if none is
/// left.
Move next_move(const Rules& rules, Route& route);

}  // namespace unfold
