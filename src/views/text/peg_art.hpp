#pragma once

#include <string>
#include <vector>

#include "unfold/hanoi/pegs.hpp"

namespace unfold {

/// The pegs drawn in ASCII, with their names beneath. For one puzzle there are always as many
/// lines, all as wide. Past 12 disks, each peg is instead a line that lists its disks, and the
/// width of the three lines depends on the position.
std::vector<std::string> draw_pegs(const Pegs& pegs, const Puzzle& puzzle);

}  // namespace unfold
