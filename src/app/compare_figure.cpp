#include "unfold/app/compare_figure.hpp"

#include "unfold/app/figure_options.hpp"
#include "unfold/app/storyboard_output.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/lockstep.hpp"
#include "unfold/views/steps/side_by_side.hpp"

namespace unfold::app {
namespace {

constexpr std::string_view fewer_steps = "pick some with --range, as in --range 1:20";

Status write_lockstep(const Job& job, const LockstepStoryboard& lockstep) {
  const Status ending = write_storyboard(job, lockstep.board);
  return lockstep.agree ? ending : Status::finding;
}

Count most_steps_of(const std::array<Run, 2>& runs, const std::array<StepPlan, 2>& plans) {
  return std::max(count_steps(runs[0], plans[0]), count_steps(runs[1], plans[1]));
}

}  // namespace

OptionGroup compare_figure_options() {
  return {"Slides and player",
          {{"slides", "", "in a .tex file, Beamer frames and not a table"},
           theme_option(),
           handout_option(),
           paper_option(),
           scale_option(),
           delay_option()}};
}

bool draws_comparison(const Job& job) {
  const Format format = job.format();
  if (format == Format::latex) return job.flag("slides") || job.flag("handout");
  return format != Format::text && format != Format::markdown && format != Format::csv;
}

Status draw_solvers(const Job& job, const Subject& subject, const PuzzleSource& source,
                    const std::array<const SolverKind*, 2>& solvers) {
  const Range range = read_window(job, subject).moves_of(source);
  check_step_count(range.length(), job.format(), fewer_steps);
  return write_lockstep(job, lockstep_of(subject.run, source, solvers, range));
}

Status draw_programs(const Job& job, const std::array<Run, 2>& runs) {
  std::optional<Range> range;
  if (const auto text = job.text("range")) {
    range = parse_range(*text,
                        std::max(runs[0].source->size().units(), runs[1].source->size().units()));
  }
  const auto plans = plans_side_by_side(runs, range);
  check_step_count(most_steps_of(runs, plans), job.format(), fewer_steps);
  return write_lockstep(job, side_by_side(runs, plans));
}

void write_stacks(const std::array<Run, 2>& runs, const std::optional<Range>& range,
                  Document& document) {
  constexpr int most_rows = 1'000;
  if (runs[0].source->size().calls == 0 && runs[1].source->size().calls == 0) return;
  const auto plans = plans_side_by_side(runs, range);
  if (const Count steps = most_steps_of(runs, plans); steps > most_rows) {
    return document.paragraph(
        fmt::format("The stacks take {} steps; to see them, {}.", rounded(steps), fewer_steps));
  }
  write_stacks_table(side_by_side(runs, plans).board, document);
}

}  // namespace unfold::app
