// A saved run's header holds the recurrence, and its events are checked against that when it is
// read.
#pragma once

#include "unfold/core/event_reader.hpp"
#include "unfold/core/writer.hpp"
#include "unfold/recurrence/recurrence_domain.hpp"

namespace unfold::recurrence {

void save_recurrence(const Run& run, const Study& study, const Window& window, Writer& out);

/// The whole run, and the part of it that was saved.
std::pair<Run, Window> read_saved_recurrence(const Fields& header, EventReader& events);

}  // namespace unfold::recurrence
