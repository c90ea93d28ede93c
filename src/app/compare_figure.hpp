#pragma once

#include "unfold/app/subject.hpp"
#include "unfold/hanoi/solver.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold::app {

OptionGroup compare_figure_options();

/// Whether `compare` is to make slides, pictures or a player, and not a table.
bool draws_comparison(const Job& job);

Status draw_solvers(const Job& job, const Subject& subject, const PuzzleSource& source,
                    const std::array<const SolverKind*, 2>& solvers);
Status draw_programs(const Job& job, const std::array<Run, 2>& runs);

/// The two programs' stacks as they print, if there are few enough steps to read.
void write_stacks(const std::array<Run, 2>& runs, const std::optional<Range>& range,
                  Document& document);

}  // namespace unfold::app
