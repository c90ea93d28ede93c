#pragma once

#include "unfold/core/saved_trace.hpp"
#include "unfold/core/writer.hpp"

namespace unfold {

/// Saves the window's part of the run as JSON Lines, for `read_saved_trace`.
void write_saved_trace(const SavedTrace& trace, Writer& out);

}  // namespace unfold
