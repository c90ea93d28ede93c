#pragma once

#include "unfold/core/window.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// As Domain::substitution. There is none for a run whose calls print, return no expression of
/// other calls, or are too many for a blackboard.
std::vector<std::string> substitution_in(const ProgramRecord& record, const Window& window);

}  // namespace unfold
