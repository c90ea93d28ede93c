#pragma once

#include "unfold/cli/subject.hpp"

namespace unfold::cli {

OptionGroup compare_figure_options();

/// `compare` as PDF slides or an HTML player.
Status draw_comparison(const Arguments& arguments, const Subject& subject, const SolverKind& left,
                       const SolverKind& right);

}  // namespace unfold::cli
