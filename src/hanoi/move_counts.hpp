#pragma once

#include "unfold/core/domain.hpp"
#include "unfold/hanoi/tracer.hpp"

namespace unfold {

/// The puzzle's recurrence, worked out for each n. If `plain`, for a spreadsheet.
CountTable recurrence_table(const PuzzleSource& source, bool plain);

}  // namespace unfold
