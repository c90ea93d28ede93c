#pragma once

#include "unfold/hanoi/puzzle.hpp"

namespace unfold {

/// The recursive functions. th.cpp has the first, and variants.cpp the others.
enum class Routine {
  tower,
  one_step,
  two_steps,
  across,
  inward,
  outward,
  frame_stewart,
  gather,
  spread,
  rearrange
};

/// A call of one of them. `gather` has only `to`, `spread` only `from`, and `rearrange` neither.
struct Subtask {
  Routine routine = Routine::tower;
  int n = 0;
  Peg from = 0;
  Peg via = 0;
  Peg to = 0;
  /// For Frame-Stewart: how many smaller disks are parked elsewhere, and how many pegs are usable.
  int smaller = 0;
  int pegs = 3;

  int largest() const { return smaller + n; }
  bool handles(int disk) const { return disk > smaller && disk <= largest(); }
};

/// The call that moves a tower from one of three pegs to another.
Subtask tower_task(Ways ways, int n, Peg from, Peg to);
/// The call that solves the puzzle. Refuses a puzzle that none of the functions solves.
Subtask first_task(const Rules& rules);
/// The pegs that hold neither the first tower nor the last.
std::vector<Peg> spare_pegs(const Rules& rules);
/// Whether the shortest way between two positions moves the largest disk that differs twice.
bool largest_moves_twice(const Rules& rules);

/// A function's name and parameters, as the course has them.
struct Signature {
  /// `largest` is the size of the largest of a call's disks, and `via2` on are further spare pegs.
  std::vector<std::string_view> parameters;
  std::string name;
};

/// Of the function of `task`, in a run that begins with `first`.
Signature signature_of(const Conventions& conventions, const Subtask& first, const Subtask& task);

/// All the parameters that a function may have. The first two are numbers, and the rest pegs.
constexpr std::array<std::string_view, 10> all_parameters = {
    "n", "largest", "from", "via", "to", "via2", "via3", "via4", "via5", "via6"};

/// The place in `all_parameters` of each that the function has.
std::vector<int> slots_of(const Signature& signature);

}  // namespace unfold
