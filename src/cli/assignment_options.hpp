#pragma once

#include "unfold/check/listing.hpp"
#include "unfold/cli/arguments.hpp"

namespace unfold::cli {

Option pattern_option();

/// The puzzle, with what the options say of how its answers are written.
Assignment read_assignment(const Arguments& arguments, const Puzzle& puzzle);

}  // namespace unfold::cli
