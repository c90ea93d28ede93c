#include "unfold/cli/compare_figure.hpp"

#include "unfold/cli/figure_options.hpp"
#include "unfold/cli/storyboard_output.hpp"
#include "unfold/cli/window_options.hpp"

namespace unfold::cli {

OptionGroup compare_figure_options() {
  return {"Slides and player", {theme_option(), handout_option(), paper_option(), delay_option()}};
}

Status draw_comparison(const Arguments& arguments, const Subject& subject, const SolverKind& left,
                       const SolverKind& right) {
  const Range range = read_window(arguments, subject).moves_of(*subject.run.source);
  check_step_count(range.length(), arguments.format(),
                   "pick some with --range, as in --range 1:20");
  const auto [board, agree] = storyboard_of(subject.run, {&left, &right}, range);
  write_storyboard(arguments, board);
  return agree ? Status::done : Status::finding;
}

}  // namespace unfold::cli
