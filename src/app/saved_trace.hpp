#pragma once

#include "unfold/core/reader.hpp"
#include "unfold/core/run.hpp"

namespace unfold {

struct SavedTrace {
  Run run;
  /// For a puzzle, the part of it that was saved and the solver that made it.
  Window window;
  std::string solver = "recursive";
};

/// A damaged trace is refused, with the line at fault.
SavedTrace read_saved_trace(Reader& reader);
/// Saves the window's part of the run.
void write_saved_trace(const SavedTrace& trace, Writer& out);

}  // namespace unfold
