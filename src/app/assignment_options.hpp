#pragma once

#include "unfold/app/job.hpp"
#include "unfold/check/grade.hpp"

namespace unfold::app {

Option pattern_option();

/// The puzzle, with what the options say of how its answers are written.
Assignment read_assignment(const Job& job, const Puzzle& puzzle);

}  // namespace unfold::app
