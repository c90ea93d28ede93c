#pragma once

#include "unfold/base/writer.hpp"
#include "unfold/run/run.hpp"

namespace unfold {

/// Streams the call tree as text, drawn with box characters or with ASCII.
void write_box_tree(const Run& run, const Window& window, bool ascii, Writer& out);

}  // namespace unfold
