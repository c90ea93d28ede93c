#pragma once

#include "unfold/core/run.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold {

/// A run's moves, calls and depth. Then, for the puzzle, the recurrence's table and how often each
/// disk moves; for a program, the calls of each function. CSV has the table alone.
void write_counts(const Run& run, Document& document);

void write_counts_as_json(const Run& run, Writer& out);

}  // namespace unfold
