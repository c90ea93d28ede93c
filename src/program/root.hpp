// Makes a run anew from its record, to show it in another way.
#pragma once

#include "unfold/core/run.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// The first call that reads as `wanted`, spaces apart, as a run of its own. If there is none, the
/// refusal gives some that there are.
Run rooted_at(const Run& run, const ProgramRecord& record, std::string_view wanted);

/// The same run for a view that draws its boards, so that its calls need not spell them out.
Run with_boards_by_name(const Run& run, const ProgramRecord& record);

}  // namespace unfold
