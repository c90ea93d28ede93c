#include "unfold/app/figure_options.hpp"
#include "unfold/app/graded_file.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/recurrence_subject.hpp"
#include "unfold/app/storyboard_output.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/app/with/pegged_run.hpp"
#include "unfold/core/error.hpp"
#include "unfold/program/program_domain.hpp"
#include "unfold/program/root.hpp"
#include "unfold/views/steps/step_text.hpp"

namespace unfold::app {
namespace {

/// How many moves or calls to show of a program that ran away.
constexpr int abridged_length = 10;

/// A program goes by call, since one `printf` must not hide its calls and returns; but not if
/// only its printed lines would fit the format.
Pace read_pace(const Job& job, const Run& run, const Window& window) {
  const auto chosen = job.choice("by");
  if (chosen && (static_cast<Pace>(*chosen) != Pace::move || run.counts_leaves())) {
    return static_cast<Pace>(*chosen);
  }
  if (chosen && job.typed("by")) {
    fail("--by move has nothing to show, as the calls of {} print no lines; use --by call",
         run.title());
  }
  if (run.domain->wording().are_the_work) return Pace::move;
  if (!run.counts_leaves() || job.format() == Format::text) return Pace::call;
  return count_steps(run, {Pace::call, window}) > most_steps(job.format()) ? Pace::move
                                                                           : Pace::call;
}

void check_lines(const Run& run, const StepPlan& plan, const Count& steps) {
  if (plan.window.hide_base) fail("--by line shows every line that runs; leave out --hide-base");
  if (plan.window.range || steps > count_steps(run, {Pace::call, plan.window})) return;
  fail(
      "--by line has no lines to show of {}, as none were recorded; give the program's source "
      "file, or use --by call",
      run.title());
}

/// Numbered pictures and handouts have just the steps.
bool has_closing(const Job& job) {
  return job.format() != Format::png && job.format() != Format::svg && !job.typed("handout");
}

std::string_view remedy(const StepPlan& plan) {
  return plan.window.range ? "shorten --range, or step over deep calls with --depth"
                           : "pick some with --range, as in --range 1:20";
}

Status show_steps(const Job& job, const Run& run, const Window& window) {
  const Format format = job.format();
  StepPlan plan{.by = read_pace(job, run, window), .window = window, .closes = has_closing(job)};
  const Count steps = count_steps(run, plan);
  if (plan.by == Pace::line) check_lines(run, plan, steps);
  if (steps == 0 && plan.window.range) {
    fail("--range {}:{} has no steps, as all that it holds is hidden or was not saved; widen it",
         plan.window.range->first, plan.window.range->last);
  }

  if (format == Format::text) {
    const auto out = job.open_output();
    out->expect(steps * step_text_size(run), remedy(plan));
    write_steps(run, plan, *out);
    return conclude(job, *out, run);
  }
  if (!run.failure.empty() && !plan.window.range && steps > most_steps(format)) {
    plan.window.range = Range{1, std::min<Count>(run.source->size().units(), abridged_length)};
    plan.abridged = true;
  }
  check_step_count(plan.abridged ? count_steps(run, plan) : steps, format, remedy(plan));
  const ProgramRecord* record = record_of(run);
  const Run shown = record != nullptr ? with_boards_by_name(run, *record) : run;
  return write_storyboard(job, storyboard_of(shown, plan));
}

/// Nothing after an illegal move means anything, so the steps stop there.
Status show_own_steps(const Job& job, const Subject& subject, const std::string& path) {
  const GradedFile file = grade_file(job, require_puzzle(subject.run, "--with").puzzle(), path);
  const auto [run, illegal] = pegged_run(file.graded, file.name, file.run());
  Window window = read_window(job, {run});
  if (illegal) {
    const Range range = window.moves_of(*run.source);
    if (range.first > *illegal) {
      fail("--range starts after the illegal move, where the steps stop; start by {}", *illegal);
    }
    window.range = {range.first, std::min(range.last, *illegal)};
  }
  const Status shown = show_steps(job, run, window);
  return shown == Status::done ? conclude(job, file) : shown;
}

Status run_steps(const Job& job) {
  const Subject subject = read_subject(job);
  if (const auto path = job.text("with")) return show_own_steps(job, subject, *path);
  return show_steps(job, subject.run, read_window(job, subject));
}

}  // namespace

Command steps_command() {
  return {"steps",
          "SUBJECT",
          "the run step by step: text, slides, a GIF or a player",
          {Format::text, Format::pdf, Format::html, Format::latex, Format::gif, Format::png,
           Format::svg},
          {{"Options",
            {{"by", "move|call|line",
              "a step for each move, each call and return too, or each line too"}}},
           {"Slides and player",
            {theme_option(), handout_option(), paper_option(), scale_option(), delay_option()}},
           own_moves_options(),
           window_options(),
           convention_options(),
           program_options(),
           recurrence_options()},
          {{"unfold steps 3", "the pegs beside the call stack, in the terminal"},
           {"unfold steps 3 --by call -o slides.pdf", "a slide for each call, move and return"},
           {"unfold steps 4 -o player.html", "a player that works offline"},
           {"unfold steps examples/fib.cpp --by line", "each line of a program as it runs"},
           {"unfold steps 3 --with examples/hanoi.c", "your own program, with pegs"},
           {"unfold steps 64 --range 1000:1004 -o frame.png", "five numbered pictures"}},
          run_steps};
}

}  // namespace unfold::app
