#pragma once

#include "unfold/core/run.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold {

/// A run's moves, calls and depth, and then its domain's table. CSV has the table alone.
void write_counts(const Run& run, Document& document);

Value totals_of(const Run& run);

}  // namespace unfold
