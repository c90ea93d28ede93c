#include "unfold/app/figure_options.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/storyboard_output.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/core/error.hpp"
#include "unfold/views/steps/step_text.hpp"

namespace unfold::app {
namespace {

/// How many moves or calls to show of a program that ran away.
constexpr int abridged_length = 10;

Pace read_pace(const Job& job, const Run& run) {
  const bool has_moves = run.hanoi || run.source->size().moves > 0;
  const auto chosen = static_cast<Pace>(job.choice("by").value_or(0));
  if (has_moves) return chosen;
  if (chosen == Pace::move && job.typed("by")) {
    fail("--by move has nothing to show, as the calls of {} print no lines; use --by call",
         run.title());
  }
  return Pace::call;
}

std::string_view remedy(const StepPlan& plan) {
  return plan.window.range ? "shorten --range, or step over deep calls with --depth"
                           : "pick some with --range, as in --range 1:20";
}

Status run_steps(const Job& job) {
  const Format format = job.format();
  const Subject subject = read_subject(job);
  const Run& run = subject.run;
  StepPlan plan{read_pace(job, run), read_window(job, subject)};
  const Count steps = count_steps(run, plan);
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
  return write_storyboard(job, storyboard_of(run, plan));
}

}  // namespace

Command steps_command() {
  return {
      "steps",
      "SUBJECT",
      "pegs, stack and tree, step by step: text, slides, a GIF or a player",
      {Format::text, Format::pdf, Format::html, Format::latex, Format::gif, Format::png,
       Format::svg},
      {{"Options", {{"by", "move|call", "a step for each move, or for each call and return too"}}},
       {"Slides and player",
        {theme_option(), handout_option(), paper_option(), scale_option(), delay_option()}},
       window_options(),
       convention_options(),
       program_options()},
      {{"unfold steps 3", "the pegs beside the call stack, in the terminal"},
       {"unfold steps 3 --by call -o slides.pdf", "a slide for each call, move and return"},
       {"unfold steps 4 -o player.html", "a player that works offline"},
       {"unfold steps 64 --range 1000:1004 -o frame.png", "five numbered pictures"}},
      run_steps};
}

}  // namespace unfold::app
