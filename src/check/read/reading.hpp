// Finds the moves in what a student's program printed, however it words them. Where the text can
// be taken in several ways, it gives them all. It knows the task but no solution, so it cannot
// favour the reading that makes an answer right.
#pragma once

#include <algorithm>
#include <climits>
#include <memory>
#include <vector>

#include "unfold/check/read/transcript.hpp"
#include "unfold/core/event.hpp"

namespace unfold {

using PegNames = std::vector<std::string>;

/// All that the reader is told.
struct Brief {
  std::shared_ptr<const Transcript> transcript;
  int pegs = 3;
  std::vector<Peg> start;  ///< each disk's peg, the smallest first
  std::vector<Peg> goal;
  std::vector<std::string> patterns;  ///< a move's wordings; if none, they are learnt
  std::vector<PegNames> namings;      ///< what the pegs may be called; if empty, the usual names

  int disks() const { return static_cast<int>(start.size()); }
  bool starts_on(Peg peg) const { return std::ranges::contains(start, peg); }
};

struct ListedMove {
  static constexpr int unlabelled = INT_MIN;
  static constexpr Peg unnamed = -1;

  int label = unlabelled;  ///< the disk's number, as written
  Peg from = unnamed;      ///< unnamed only if there is a label
  Peg to = unnamed;
  std::string_view text;  ///< in the transcript
};

/// One way to take a transcript.
struct Reading {
  std::shared_ptr<const Transcript> transcript;
  PegNames names;
  std::vector<std::string> patterns;
  /// The moves in each of the transcript's different lines.
  std::vector<std::vector<ListedMove>> moves;
  std::size_t first_line = 1;  ///< lines outside these two do not count
  std::size_t last_line = SIZE_MAX;
  /// What it assumes where the text is unclear, such as "line 1 is a move". The readings of one
  /// text have theirs in the same order.
  std::vector<std::string> assumptions;
  std::string remedy;  ///< how the user can ask for this very reading

  std::uint64_t move_count() const;

  /// The sum of `measure(move)` over all the transcript's lines, whether they count or not.
  template <typename Measure>
  std::int64_t sum(Measure measure) const {
    std::int64_t total = 0;
    auto line = transcript->different_lines().begin();
    for (const auto& in_line : moves) {
      const auto times = static_cast<std::int64_t>(line++->count);
      for (const ListedMove& move : in_line) total += times * measure(move);
    }
    return total;
  }

  /// Calls `visit(move, line_number)` for each move in order, while it returns true.
  template <typename Visit>
  void each_move(Visit visit) const {
    std::size_t line = 0;
    for (const std::uint32_t place : transcript->order()) {
      if (++line < first_line) continue;
      if (line > last_line) return;
      for (const ListedMove& move : moves[place]) {
        if (!visit(move, line)) return;
      }
    }
  }
};

constexpr std::string_view is_a_program =
    "it is a program, not what a program printed; 'unfold grade' runs and marks programs";

/// The most natural first. Refuses a text that has none.
std::vector<Reading> readings_of(Brief brief);

}  // namespace unfold
