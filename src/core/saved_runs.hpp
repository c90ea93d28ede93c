#pragma once

#include "unfold/core/event_reader.hpp"
#include "unfold/core/saved_trace.hpp"

namespace unfold {

SavedTrace read_saved_puzzle(const Fields& header, EventReader& events);
Run read_saved_program(const Fields& header, EventReader& events);

}  // namespace unfold
