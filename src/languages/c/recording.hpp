#pragma once

#include "unfold/languages/c/plan.hpp"
#include "unfold/languages/execution.hpp"
#include "unfold/languages/recording.hpp"
#include "unfold/program/recording.hpp"

namespace unfold::capture {

/// The execution's log must start with a LogHeader.
Recording record_events(const Execution& execution, const Plan& plan, ProgramText text);

}  // namespace unfold::capture
