#pragma once

#include "unfold/hanoi/conventions.hpp"
#include "unfold/hanoi/rules.hpp"

namespace unfold {

/// How a course changes the puzzle, for any number of disks unless a position says how many.
struct Variant {
  /// A whole tower on one peg or, if `disks` is not empty, that position.
  struct Pose {
    Peg tower = 0;
    Arrangement disks;

    bool operator==(const Pose&) const = default;
  };

  Ways ways = Ways::classic;
  std::optional<Pose> start;  ///< if not given, a tower on the first peg
  std::optional<Pose> goal;   ///< and on the last

  /// The number of disks, if the start or the goal lists them.
  std::optional<int> disks() const;

  /// As in Conventions, which say how pegs and disks are named. `get` is empty for what is usual.
  void set(std::string_view option, std::string_view value, const Conventions& conventions);
  std::string get(std::string_view option, const Conventions& conventions) const;

  static constexpr std::array<std::string_view, 3> options = {"rules", "start", "goal"};

  bool operator==(const Variant&) const = default;
};

/// `A=3,2 B=1`: each peg that has disks, from the bottom up.
std::string position_text(const Arrangement& arrangement, const Conventions& conventions);

}  // namespace unfold
