#pragma once

#include "unfold/core/writer.hpp"
#include "unfold/views/steps/step.hpp"

namespace unfold {

/// Streams each step's narration, and under it the call stack beside the pegs or the current line.
void write_steps(const Run& run, const StepPlan& plan, Writer& out);

/// About how many bytes that takes for a step.
int step_text_size(const Run& run);

}  // namespace unfold
