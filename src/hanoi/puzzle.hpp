#pragma once

#include "unfold/hanoi/conventions.hpp"

namespace unfold {

constexpr int most_disks = 1000;

/// The task: move `disks` disks from peg 0 to peg 2.
struct Puzzle {
  int disks = 0;
  Conventions conventions;

  /// The size of a call that moves `n` disks.
  Size size_of(int n) const;
  Size size() const { return size_of(disks); }

  /// The course's number for the disk of this size, and the other way round.
  int disk_label(int disk) const { return conventions.largest_is_one ? disks + 1 - disk : disk; }
  const std::string& peg_name(Peg peg) const { return conventions.pegs[peg]; }

  /// The move in the course's words, as for Leaf::pattern.
  std::string move_pattern(const Move& move) const;
  std::string move_text(const Move& move, const Count& number) const;

  bool operator==(const Puzzle&) const = default;
};

/// Reads a number of disks, 0 to `most_disks`.
int parse_disks(std::string_view text);

/// Reads a call as a textbook writes it, `TH(3, X, Y, Z)`, by `conventions.arguments`. The call
/// gives the function's name, the number of disks and the pegs.
Puzzle parse_written_call(std::string_view text, Conventions conventions);

}  // namespace unfold
