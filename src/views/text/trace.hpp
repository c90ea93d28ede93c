#pragma once

#include "unfold/core/run.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold {

/// Past this depth a line is indented no further and says its depth instead, so that a deep trace
/// stays readable, and linear in size.
constexpr int deepest_indent = 32;

struct TraceStyle {
  bool returns = false;
  bool state = false;  ///< the pegs after each move; for a puzzle only
};

/// The indented trace.
void write_trace(const Run& run, const Window& window, TraceStyle style, Document& document);

/// An iterative solver's workings, and the moves that they lead to.
void write_workings(const Run& run, const SolverKind& solver, const Range& range, TraceStyle style,
                    Document& document);

}  // namespace unfold
