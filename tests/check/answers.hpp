// Students' answers, and their true verdicts, made without the product's own solver or pegs.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "unfold/check/grade.hpp"

namespace unfold::test {

using Moves = std::vector<Move>;

Moves solution(int disks, Peg from = 0, Peg via = 1, Peg to = 2);

/// How a program prints. Its moves are {fmt} strings, with the fields disk, from, to, via, step,
/// zero (the disk, from 0), big (the disk, from the largest), left (moves to go), size (a word),
/// indent, and first, second and third (the disks on each peg). The rest may have n and total.
struct Style {
  std::string move;
  std::string base_move;  ///< for the smallest disk, if that differs
  std::string opening;
  std::string closing;
  std::array<std::string, 3> pegs = {"A", "B", "C"};

  bool numbers_disks() const;
  std::string print(int disks, const Moves& moves) const;
};

struct Truth {
  Verdict verdict;
  std::size_t first_illegal = 0;  ///< or 0 for none
  std::size_t first_departure = 0;

  bool operator==(const Truth&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Truth& truth);
Truth truth_of(int disks, const Moves& moves, bool disks_are_numbered);
Truth truth_in(const Grade& grade);

/// Every listing that differs from `moves` by one move changed, left out or doubled.
std::vector<Moves> corruptions(const Moves& moves, bool disks_are_numbered);

Assignment assignment_of(int disks, const std::array<std::string, 3>& pegs);
Grade grade_text(std::string_view text, const Assignment& assignment);
inline Grade grade_text(std::string_view text, int disks) { return grade_text(text, {{disks}}); }

}  // namespace unfold::test
