#pragma once

#include "unfold/app/job.hpp"
#include "unfold/views/text/levels.hpp"

namespace unfold::app {

OptionGroup recurrence_options();
bool looks_like_recurrence(std::string_view operand);
Run read_recurrence_run(const Job& job, const std::string& text);

OptionGroup level_options();
/// What --cost makes a call cost; empty if it is not given.
Costing read_costing(const Job& job, const Run& run);
/// If --levels or --cost asks for them.
std::optional<Levels> read_levels(const Job& job, const Run& run);

}  // namespace unfold::app
