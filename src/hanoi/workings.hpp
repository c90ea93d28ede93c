// The text views of a solver that makes no calls.
#pragma once

#include "unfold/hanoi/solver.hpp"
#include "unfold/views/text/document.hpp"
#include "unfold/views/text/moves.hpp"

namespace unfold {

/// These moves as the solver makes them, with its workings as lines of `document` if one is given.
/// Nothing for the recursive solver, whose moves are the run's own.
LeafFeed solver_feed(const PuzzleSource& source, const SolverKind& solver, const Range& range,
                     Document* document = nullptr);

}  // namespace unfold
