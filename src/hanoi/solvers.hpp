#pragma once

#include "unfold/hanoi/solver.hpp"

namespace unfold {

std::unique_ptr<Solver> start_recursive(const PuzzleSource& source, const Count& made);
std::unique_ptr<Solver> start_stack(const PuzzleSource& source, const Count& made);
std::unique_ptr<Solver> start_binary(const PuzzleSource& source, const Count& made);
std::unique_ptr<Solver> start_alternate(const PuzzleSource& source, const Count& made);

}  // namespace unfold
