// Replays a listing on the pegs, against the task that was set.
#pragma once

#include "unfold/check/listing.hpp"
#include "unfold/hanoi/pegs.hpp"

namespace unfold {

enum class Verdict { optimal, longer, unfinished, wrong_target, illegal, unreadable };

std::string_view name_of(Verdict verdict);

/// How a listing numbers its disks.
struct Numbering {
  int first = 1;
  bool from_largest = false;

  /// The size of the disk with this label, which is out of range if there is no such disk.
  int size_of(int label, int disks) const {
    return from_largest ? disks - (label - first) : label - first + 1;
  }
};

/// A move that is wrong, or missing.
struct Fault {
  std::uint64_t move = 0;
  std::size_t line = 0;  ///< 0 if it is missing
  std::string text;
  std::string broken_rule;   ///< if it is illegal
  std::optional<Pegs> pegs;  ///< before it, unless an earlier move was illegal
};

struct PassedLine {
  std::size_t number;
  std::string text;
};

/// All that a report needs. Its text is printable.
struct Grade {
  Verdict verdict = Verdict::unreadable;
  Puzzle puzzle;  ///< in the listing's own names and order of disks
  std::uint64_t moves = 0;
  std::optional<Fault> first_illegal;
  std::optional<Fault> first_departure;  ///< from the optimal solution's pegs
  /// Why it is unreadable, or else the likely mistake if the evidence is plain.
  std::string cause;
  /// The fewest moves that would finish it, if it is legal.
  std::optional<Count> moves_needed;

  std::vector<std::string> patterns;
  std::optional<Numbering> numbering;  ///< if it numbers its disks
  std::size_t lines_passed_over = 0;   ///< blank ones apart
  std::string cut;                     ///< as in Transcript

  /// Whichever comes first, or null.
  const Fault* first_fault() const;
};

Grade grade(const Listing& listing, const Assignment& assignment);

/// The first `most` lines that are neither blank nor hold a move.
std::vector<PassedLine> passed_lines(const Listing& listing, std::size_t most);

}  // namespace unfold
