#pragma once

#include "unfold/recurrence/recurrence_domain.hpp"
#include "unfold/views/sheets/syllabus.hpp"

namespace unfold::recurrence {

/// The sums of some levels, the height and the total: in numbers, or in terms of n. The study must
/// outlive it.
worksheet::Syllabus recurrence_syllabus(const Run& run, const Study& study, const Window& window);

}  // namespace unfold::recurrence
