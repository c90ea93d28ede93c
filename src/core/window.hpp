#pragma once

#include <climits>
#include <optional>

#include "unfold/core/protocol.hpp"

namespace unfold {

/// `first` to `last` inclusive, counted from 1.
struct Range {
  Count first;
  Count last;

  Count length() const { return last + 1 - first; }
  bool operator==(const Range&) const = default;
};

/// The part of a run to show. `focus` and `range` count moves or, in a run without any, calls.
struct Window {
  static constexpr int all_depths = INT_MAX;

  /// Folds the calls at this depth, except on the way to `focus`.
  std::optional<int> depth;
  /// Opens the way to this move, and nothing else that `depth` does not ask for.
  std::optional<Count> focus;
  /// Hides the other moves, and folds the calls that hold none of these.
  std::optional<Range> range;
  /// Leaves out the calls that make no calls, but not their moves, nor a call at the top.
  bool hide_base = false;

  /// Whether the window shows the same of this call as of any other with its id for which this is
  /// true, so that a sink may skip the call and reuse what it made of the other.
  bool shows_alike(const Call& call, const Position& at) const;

  /// The range, or else all of a run's moves.
  Range moves_of(const Source& source) const {
    return range.value_or(Range{1, source.size().moves});
  }

  bool operator==(const Window&) const = default;
};

/// Whether the call is on the stack at `focus`, which counts as a window's does.
bool holds(const Source& source, const Call& call, const Position& at, const Count& focus);

/// Tells `sink` of the part of `source` that is in `window`.
void play(const Source& source, const Window& window, Sink& sink);

}  // namespace unfold
