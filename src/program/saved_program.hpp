#pragma once

#include "unfold/core/event_reader.hpp"
#include "unfold/core/run.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// Reads the events after a saved trace's header.
Run read_saved_program(const Fields& header, EventReader& events);
void save_program(const ProgramRecord& record, const Run& run, const Window& window, Writer& out);

}  // namespace unfold
