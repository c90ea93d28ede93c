// The saved-trace format is described in docs/saved-traces.md.
#pragma once

#include "unfold/core/reader.hpp"
#include "unfold/core/run.hpp"

namespace unfold {

constexpr int saved_trace_version = 1;

struct SavedTrace {
  Run run;
  /// For a puzzle, the part of it that was saved and the solver that made it.
  Window window;
  std::string solver = "recursive";
};

/// A damaged trace is refused, with the line at fault.
SavedTrace read_saved_trace(Reader& reader);

}  // namespace unfold
