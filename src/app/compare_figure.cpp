#include "unfold/app/compare_figure.hpp"

#include "unfold/app/figure_options.hpp"
#include "unfold/app/storyboard_output.hpp"
#include "unfold/app/window_options.hpp"

namespace unfold::app {

OptionGroup compare_figure_options() {
  return {"Slides and player", {theme_option(), handout_option(), paper_option(), delay_option()}};
}

Status draw_comparison(const Job& job, const Subject& subject, const SolverKind& left,
                       const SolverKind& right) {
  const Range range = read_window(job, subject).moves_of(*subject.run.source);
  check_step_count(range.length(), job.format(), "pick some with --range, as in --range 1:20");
  const auto [board, agree] = storyboard_of(subject.run, {&left, &right}, range);
  write_storyboard(job, board);
  return agree ? Status::done : Status::finding;
}

}  // namespace unfold::app
