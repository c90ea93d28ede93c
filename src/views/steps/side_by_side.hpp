// Two programs that do one job, such as a recursion and a loop, aligned by what they print.
#pragma once

#include <array>

#include "unfold/views/steps/storyboard.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold {

/// A step for each thing printed, if both runs print as they work. If not, a recursion goes call
/// by call and a loop line by line.
std::array<StepPlan, 2> plans_side_by_side(const std::array<Run, 2>& runs,
                                           const std::optional<Range>& range);

/// Each run's call stack and code, and any stack or queue that a loop of its keeps. Between two
/// things printed both runs step together, and the quicker waits.
LockstepStoryboard side_by_side(const std::array<Run, 2>& runs,
                                const std::array<StepPlan, 2>& plans);

/// A row for each scene between the first and the last, and a column for each stack or queue.
void write_stacks_table(const Storyboard& board, Document& document);

}  // namespace unfold
