#pragma once

#include "unfold/check/grade.hpp"
#include "unfold/core/run.hpp"

namespace unfold {

/// A run whose disks move as a listing or a program says.
struct PeggedRun {
  Run run;
  std::optional<Count> illegal;  ///< the number of the leaf that breaks a rule
};

/// `program` is the run that printed the moves, or null for a listing. Its calls are kept if each
/// move is a line of its own from a traced call. Otherwise the run is just the moves.
PeggedRun pegged_run(const Graded& graded, const std::string& file, const Run* program);

}  // namespace unfold
