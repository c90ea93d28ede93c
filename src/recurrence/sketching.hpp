#pragma once

#include "unfold/core/sketch.hpp"
#include "unfold/recurrence/recurrence.hpp"

namespace unfold::recurrence {

/// Refuses a recurrence whose coefficients are not numbers of calls.
TreeSketch sketch_of(const Recurrence& recurrence);

/// A level that is full, in terms of n.
TreeSketch::Row row_at(const Recurrence& recurrence, int level);

}  // namespace unfold::recurrence
