#pragma once

#include "unfold/check/grade.hpp"

namespace unfold::check {

/// One reading's verdict and first illegal move. Any numbering of the disks will do that the whole
/// listing keeps to.
Grade replay(const Reading& reading, const Assignment& assignment);

/// Of an illegal move. Its disk is the one that it names, or else the one that it takes.
std::string broken_rule(const Move& move, const Pegs& pegs, const Puzzle& puzzle);

/// Adds to a replay's grade where it first wastes a move.
void find_departure(const Reading& reading, Grade& grade);

/// The mistake behind a wrong listing, if it is one that leaves no doubt; or else nothing.
std::string likely_cause(const Reading& reading, const Grade& grade);

}  // namespace unfold::check
