#pragma once

#include "unfold/core/run.hpp"
#include "unfold/core/writer.hpp"

namespace unfold {

/// Streams the call tree as text, drawn with box characters or with ASCII.
void write_box_tree(const Run& run, const Window& window, bool ascii, Writer& out);

}  // namespace unfold
