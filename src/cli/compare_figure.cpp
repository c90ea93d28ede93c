#include "cli/compare_figure.hpp"

#include "unfold/base/error.hpp"

namespace unfold::cli {

OptionGroup compare_figure_options() { return {"Slides and player"}; }
Status draw_comparison(const Arguments&, const Subject&, const SolverKind&, const SolverKind&) {
  fail("not built yet");
}

}  // namespace unfold::cli
