#pragma once

#include "unfold/app/subject.hpp"

namespace unfold::app {

Option solver_option();

/// The solver that --solver names, or else the one that the subject was saved with.
const SolverKind& read_solver(const Job& job, const Subject& subject);

}  // namespace unfold::app
