#pragma once

#include "unfold/hanoi/solver.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold {

struct Comparison {
  std::array<const SolverKind*, 2> solvers;
  Range range;
  bool summary_only = false;
};

/// Runs two solvers in lockstep, each move above the state that made it, and ends with whether they
/// agree and what each cost. Returns whether they agree.
bool write_comparison(const PuzzleSource& source, const Comparison& comparison, Document& document);

}  // namespace unfold
