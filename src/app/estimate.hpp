#pragma once

#include "unfold/core/outline.hpp"
#include "unfold/core/run.hpp"

namespace unfold::app {

/// About how many bytes a view takes that gives each node a line: its text, `extra` more bytes,
/// and `indent` for each level.
Count estimate_bytes(const Run& run, const Outline& shown, int extra, int indent);

}  // namespace unfold::app
