#pragma once

#include "unfold/core/window.hpp"
#include "unfold/hanoi/solver.hpp"

namespace unfold {

/// What every view is a view of: the puzzle solved, or a program's recorded run.
struct Run {
  static Run of(const Puzzle& puzzle);

  std::shared_ptr<const Source> source;
  std::shared_ptr<const PuzzleSource> hanoi;  ///< the same as `source`, or null for a program

  std::string file;     ///< a program's file name, if known
  std::string code;     ///< and its text, in UTF-8
  std::string failure;  ///< how it went wrong, in a sentence or two; empty if it did not

  /// What a numbered leaf is called: "move" or "line".
  std::string_view leaf_noun() const { return hanoi ? "move" : "line"; }
  /// `TH(3, A, B, C)`, or the file's name.
  std::string title() const;
};

/// "7 calls, 3 moves"
std::string contents(const Run& run, const Call& call);
/// "7 calls, 3 moves: 5-7", for a call that begins after `moves_before` moves.
std::string contents(const Run& run, const Call& call, const Count& moves_before);
/// "= 5", "= 5 (repeat)", "threw out_of_range", "did not return", or nothing.
std::string ending(const Call& call);

}  // namespace unfold
