#pragma once

#include <memory>

#include "unfold/hanoi/routes.hpp"

namespace unfold {

/// Follows someone's moves from the start, in constant time each, as long as they keep to a
/// shortest solution. With more than three pegs a new guide takes a search, which its copies share.
class Guide {
 public:
  explicit Guide(Rules rules);

  /// False if there are more than three pegs and too many positions to search. Then ask no more.
  bool knows_the_way() const { return !routes_.empty() || distances_; }
  /// A move that wastes none from here; disk 0 at the goal.
  Move advice();
  /// Makes the move and returns true if it is legal and wastes none. If not, nothing changes.
  bool follow(Peg from, Peg to);

 private:
  Rules rules_;
  std::vector<Route> routes_;
  std::shared_ptr<const std::vector<std::uint16_t>> distances_;
  int position_ = 0;
};

}  // namespace unfold
