#pragma once

#include "unfold/hanoi/solver.hpp"

namespace unfold {

std::unique_ptr<Solver> start_recursive(const PuzzleSource& source, const Count& made);
std::unique_ptr<Solver> start_stack(const PuzzleSource& source, const Count& made);
std::unique_ptr<Solver> start_binary(const PuzzleSource& source, const Count& made);
std::unique_ptr<Solver> start_alternate(const PuzzleSource& source, const Count& made);

/// Refuses a variant, for a solver that knows only the classic puzzle.
void require_classic(const PuzzleSource& source, std::string_view solver);

}  // namespace unfold
