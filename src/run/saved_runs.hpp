#pragma once

#include "run/event_reader.hpp"
#include "unfold/run/saved_trace.hpp"

namespace unfold {

SavedTrace read_saved_puzzle(const Fields& header, EventReader& events);
Run read_saved_program(const Fields& header, EventReader& events);

}  // namespace unfold
