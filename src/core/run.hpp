#pragma once

#include <array>
#include <memory>
#include <string>

#include "unfold/core/domain.hpp"

namespace unfold {

/// What every view is a view of.
struct Run {
  std::shared_ptr<const Source> source;
  std::shared_ptr<const Domain> domain;
  std::string file;           ///< that it came from, if known
  std::string failure;        ///< how it went wrong, in a sentence or two; empty if it did not
  bool lacked_input = false;  ///< a program asked for input, and had none

  /// `TH(3, A, B, C)`, or the file's name.
  std::string title() const;
  /// What a numbered leaf is called: "move" or "line".
  std::string_view leaf_noun() const { return domain->wording().leaf; }
  /// Whether its numbered leaves are worth counting, though there may be none.
  bool counts_leaves() const { return source->size().moves > 0 || domain->wording().are_the_work; }
};

/// "7 calls, 3 moves"
std::string contents(const Run& run, const Call& call);
/// "7 calls, 3 moves: 5-7", for a call that begins after `moves_before` moves.
std::string contents(const Run& run, const Call& call, const Count& moves_before);

/// "= 5", "= 5 (repeat)", "leaves [1, 2]", "threw out_of_range", "did not return", or nothing.
std::string ending(const Call& call);
/// The same in pieces, some empty, for a view that writes millions.
std::array<std::string_view, 5> parts_of_ending(const Call& call);
/// The call's text, and then its ending if it has one.
std::string with_ending(const Call& call);

/// The columns that the longest Call::text takes, and the longest Leaf::caption.
int widest_call(const Source& source);
int widest_caption(const Source& source);

}  // namespace unfold
