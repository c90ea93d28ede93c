#include "unfold/app/solver_option.hpp"

#include "unfold/core/words.hpp"

namespace unfold::app {

Option solver_option() {
  static const std::string choices = [] {
    std::vector<std::string_view> names;
    for (const SolverKind& kind : solver_kinds()) names.push_back(kind.name);
    return joined(names, "|");
  }();
  return {"solver", choices, "the algorithm that finds the moves (recursive)"};
}

const SolverKind& read_solver(const Job& job, const Subject& subject) {
  if (job.typed("solver")) require_puzzle(subject.run, "--solver");
  return solver_named(puzzle_of(subject.run) != nullptr
                          ? job.text("solver").value_or(subject.solver)
                          : subject.solver);
}

}  // namespace unfold::app
