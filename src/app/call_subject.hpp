#pragma once

#include "unfold/app/job.hpp"
#include "unfold/hanoi/puzzle.hpp"

namespace unfold::app {

/// Reads a call as the puzzle, but refuses one that seems to be of some other function, such as
/// `fib(5)`.
Puzzle read_puzzle_call(const Job& job, const std::string& call, const Conventions& given);

}  // namespace unfold::app
