// Replays each reading of a listing on the pegs. A verdict stands only if they all give it.
#pragma once

#include <optional>

#include "unfold/check/read/reading.hpp"
#include "unfold/hanoi/pegs.hpp"
#include "unfold/hanoi/rules.hpp"

namespace unfold {

/// The task that was set, and what is known of how answers are written.
struct Assignment {
  Puzzle puzzle;
  bool names_pegs = false;            ///< if not, the usual names are tried
  bool numbers_disks = false;         ///< if not, the first may be the smallest or the largest
  std::vector<std::string> patterns;  ///< a move's wordings; if none, they are learnt
};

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

/// All that a report needs. Its text is printable.
struct Grade {
  Verdict verdict = Verdict::unreadable;
  Puzzle puzzle;  ///< in the listing's own names and order of disks
  std::uint64_t moves = 0;
  std::optional<Fault> first_illegal;
  /// The first move whose pegs are those of no shortest solution, where that can be known.
  std::optional<Fault> first_departure;
  /// What a shortest solution does at the first fault; disk 0 at the goal, or if it is not known.
  Move expected;
  /// Why it is unreadable, or else the likely mistake if the evidence is plain.
  std::string cause;
  /// If it is legal: the fewest moves that would finish it, if known; and any peg with the tower.
  std::optional<Count> moves_needed;
  std::optional<Peg> tower;

  std::vector<std::string> patterns;
  std::optional<Numbering> numbering;  ///< if it numbers its disks
  std::size_t skipped_lines = 0;       ///< blank ones apart
  std::string assumption;  ///< if other readings give the same verdict, but not this way
  std::string cut;         ///< as in Transcript

  /// The illegal move and the departure, in order; only the former if they are the same move.
  std::vector<const Fault*> faults() const;
};

/// A grade, and the reading that it rests on: one without moves if there is no verdict.
struct Graded {
  Grade grade;
  Reading reading;
};

Graded grade(Transcript transcript, const Assignment& assignment);

/// A move of a listing, with the disk that it moves by size, or 0 if its source is empty.
struct PlayedMove {
  Move move;
  std::size_t line = 0;
  std::string_view text;  ///< in the reading's transcript
};

/// As far as the first illegal one, which is then the last.
std::vector<PlayedMove> played_moves(const Graded& graded);

struct SkippedLine {
  std::size_t number;
  std::string text;
};

/// The first `most` lines that are neither blank nor hold a move.
std::vector<SkippedLine> skipped_lines(const Reading& reading, std::size_t most);

}  // namespace unfold
