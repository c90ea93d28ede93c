#pragma once

#include "unfold/core/spelling.hpp"
#include "unfold/views/sheets/syllabus.hpp"

namespace unfold {

/// Refuses a run about which no fair question can be asked.
worksheet::Syllabus program_syllabus(const Run& run, Dialect dialect, const Window& window);

}  // namespace unfold
