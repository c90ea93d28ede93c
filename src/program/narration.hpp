#pragma once

#include "unfold/program/recording.hpp"

namespace unfold {

/// As Domain::narrate. It marks only lines that were recorded.
Narration narrate_program(const ProgramRecord& record, const Step& step);

}  // namespace unfold
