#pragma once

#include <string>
#include <vector>

#include "unfold/core/state.hpp"

namespace unfold {

/// The pegs drawn in ASCII, with their names beneath. For one stand there are always as many
/// lines, all as wide. Past 12 disks, each peg is instead a line that lists its disks, and the
/// width of the lines depends on the position.
std::vector<std::string> draw_pegs(const Towers& towers);

/// `A: [3, 2]  B: []  C: [1]`
std::string describe(const Towers& towers);

}  // namespace unfold
