#pragma once

#include "unfold/base/writer.hpp"
#include "unfold/run/saved_trace.hpp"

namespace unfold {

/// Saves the window's part of the run as JSON Lines, for `read_saved_trace`.
void write_saved_trace(const SavedTrace& trace, Writer& out);

}  // namespace unfold
