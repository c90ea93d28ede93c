#pragma once

#include <functional>

#include "unfold/hanoi/move_format.hpp"
#include "unfold/hanoi/variant.hpp"

namespace unfold {

constexpr int most_disks = 1000;

/// The task as a course sets it.
struct Puzzle {
  /// An option's value, if it is given.
  using Options = std::function<std::optional<std::string>(std::string_view option)>;

  int disks = 0;
  Conventions conventions;
  Variant variant;

  /// Sets the conventions and the variant by the options of their names.
  void configure(const Options& given);
  /// Refuses a position with another number of disks, and rules with no known solution.
  Rules rules() const;

  /// The course's number for the disk of this size, and the other way round.
  int disk_label(int disk) const { return conventions.disk_label(disk, disks); }
  int peg_count() const { return static_cast<int>(conventions.pegs.size()); }
  const std::string& peg_name(Peg peg) const { return conventions.pegs[peg]; }

  /// The move in these words, as for Leaf::pattern.
  std::string move_pattern(const Move& move, const std::vector<FormatPart>& format) const;
  /// The move in the course's words.
  std::string move_text(const Move& move, const Count& number) const;

  bool operator==(const Puzzle&) const = default;
};

/// Reads a number of disks, 0 to `most_disks`.
int parse_disks(std::string_view text);

/// Reads a call as a textbook writes it, `TH(3, X, Y, Z)`, by `conventions.arguments`. The call
/// gives the function's name, the number of disks and the pegs.
Puzzle parse_written_call(std::string_view text, Conventions conventions);

}  // namespace unfold
