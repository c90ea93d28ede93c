#pragma once

#include "unfold/cli/subject.hpp"

namespace unfold::cli {

Option solver_option();

/// The solver that --solver names, or else the one that the subject was saved with.
const SolverKind& read_solver(const Arguments& arguments, const Subject& subject);

}  // namespace unfold::cli
