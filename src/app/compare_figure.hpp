#pragma once

#include "unfold/app/subject.hpp"

namespace unfold::app {

OptionGroup compare_figure_options();

/// `compare` as PDF slides or an HTML player.
Status draw_comparison(const Job& job, const Subject& subject, const SolverKind& left,
                       const SolverKind& right);

}  // namespace unfold::app
