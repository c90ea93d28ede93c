#pragma once

#include "unfold/core/run.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// The first call that reads as `wanted`, spaces apart, as a run of its own. If there is none, the
/// refusal gives some that there are.
Run rooted_at(const Run& run, const ProgramRecord& record, std::string_view wanted);

}  // namespace unfold
