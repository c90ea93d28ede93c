#include "unfold/hanoi/guide.hpp"

#include <algorithm>

#include "unfold/hanoi/positions.hpp"

namespace unfold {

Guide::Guide(Rules rules) : rules_(std::move(rules)) {
  if (rules_.pegs == 3) {
    routes_ = shortest_routes(rules_, rules_.start).routes;
  } else if (is_searchable(rules_)) {
    distances_ = std::make_shared<const std::vector<std::uint16_t>>(distances_to_goal(rules_));
    position_ = position_number(rules_.start, rules_.pegs);
  }
}

Move Guide::advice() {
  if (!distances_) return next_move(rules_, routes_.front());
  Move best;
  each_legal_move(rules_, position_, [&](const Move& move, int next) {
    if ((*distances_)[next] < (*distances_)[position_]) best = move;
  });
  return best;
}

bool Guide::follow(Peg from, Peg to) {
  if (distances_) {
    const int before = position_;
    each_legal_move(rules_, before, [&](const Move& move, int next) {
      if (move.from == from && move.to == to && (*distances_)[next] < (*distances_)[before]) {
        position_ = next;
      }
    });
    return position_ != before;
  }
  const auto differs = [&](Route& route) {
    const Move move = next_move(rules_, route);
    return move.disk == 0 || move.from != from || move.to != to;
  };
  if (std::ranges::all_of(routes_, differs)) return false;
  if (routes_.size() > 1) std::erase_if(routes_, differs);
  for (Route& route : routes_) route.pop_back();
  return true;
}

}  // namespace unfold
