#pragma once

#include <array>

#include "unfold/hanoi/solver.hpp"
#include "unfold/views/steps/storyboard.hpp"

namespace unfold {

/// Two solvers of the run's puzzle, a move a scene, and then whether they agree and what each cost.
LockstepStoryboard lockstep_of(const Run& run, const PuzzleSource& source,
                               const std::array<const SolverKind*, 2>& solvers, const Range& range);

}  // namespace unfold
