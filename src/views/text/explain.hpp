#pragma once

#include "unfold/core/run.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold {

/// The run level by level, as on a blackboard: each step rewrites the calls of the step before into
/// their parts.
void write_explanation(const Run& run, const Window& window, Document& document);

}  // namespace unfold
