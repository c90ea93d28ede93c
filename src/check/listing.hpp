// Finds the moves in what a student's program printed, however it words them.
#pragma once

#include <climits>
#include <optional>
#include <vector>

#include "unfold/check/transcript.hpp"
#include "unfold/hanoi/puzzle.hpp"

namespace unfold {

/// The task that was set, and what is known of how answers are written.
struct Assignment {
  Puzzle puzzle;
  bool names_pegs = false;            ///< if not, they are A, B, C or 1, 2, 3 or 0, 1, 2
  bool numbers_disks = false;         ///< if not, the first may be the smallest or the largest
  std::vector<std::string> patterns;  ///< a move's wordings; if none, they are learnt
};

/// Refuses a pattern that cannot give a move.
void validate_pattern(std::string_view pattern);

struct ListedMove {
  static constexpr int unlabelled = INT_MIN;
  static constexpr Peg unnamed = -1;

  int label = unlabelled;  ///< the disk's number, as written
  Peg from = unnamed;      ///< unnamed only if there is a label
  Peg to = unnamed;
  std::string_view text;
};

/// A reading of a transcript, which must outlive it.
struct Listing {
  const Transcript* transcript = nullptr;
  Puzzle puzzle;  ///< with the pegs' names as they were found
  std::vector<std::string> patterns;
  /// The moves in each of the transcript's different lines.
  std::vector<std::vector<ListedMove>> moves;
  /// Why the reading cannot be trusted, or nothing.
  std::string trouble;

  std::uint64_t move_count() const;

  /// Calls `visit(move, line_number)` for each move in order, while it returns true.
  template <typename Visit>
  void each_move(Visit visit) const {
    std::size_t line = 0;
    for (const std::uint32_t place : transcript->order()) {
      ++line;
      for (const ListedMove& move : moves[place]) {
        if (!visit(move, line)) return;
      }
    }
  }
};

Listing read_listing(const Transcript& transcript, const Assignment& assignment);

}  // namespace unfold
