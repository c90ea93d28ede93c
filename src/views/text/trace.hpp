#pragma once

#include "unfold/core/run.hpp"
#include "unfold/views/text/document.hpp"
#include "unfold/views/text/moves.hpp"

namespace unfold {

/// Past this depth a line is indented no further and says its depth instead, so that a deep trace
/// stays readable, and linear in size.
constexpr int deepest_indent = 32;

struct TraceStyle {
  bool returns = false;
  bool state = false;  ///< the pegs after each move, in a run that has pegs
};

/// The indented trace.
void write_trace(const Run& run, const Window& window, TraceStyle style, Document& document);

/// The same for leaves that no calls make, between which the feed may write lines of its own.
void write_workings(const Run& run, const LeafFeed& feed, TraceStyle style, Document& document);

}  // namespace unfold
