#pragma once

#include "unfold/core/event_reader.hpp"
#include "unfold/core/run.hpp"
#include "unfold/hanoi/solver.hpp"

namespace unfold {

/// A puzzle, with the part of it that was saved and the solver that made it.
struct SavedPuzzle {
  Puzzle puzzle;
  Window window;
  const SolverKind* solver;
};

/// Reads the events after a saved trace's header, and refuses any that the header does not imply.
SavedPuzzle read_saved_puzzle(const Fields& header, EventReader& events);
void save_puzzle(const Run& run, const PuzzleSource& source, const Window& window,
                 const SolverKind& solver, Writer& out);

}  // namespace unfold
