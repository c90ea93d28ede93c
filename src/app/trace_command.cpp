#include "unfold/app/estimate.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/recurrence_subject.hpp"
#include "unfold/app/solver_option.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/hanoi/workings.hpp"
#include "unfold/program/runaway.hpp"
#include "unfold/views/text/trace.hpp"

namespace unfold::app {
namespace {

Status run_trace(const Job& job) {
  const Format format = job.format();
  const Subject subject = read_subject(job);
  const Run& run = subject.run;
  const SolverKind& solver = read_solver(job, subject);
  if (!solver.is_recursive()) {
    job.refuse({"depth", "focus", "hide-base", "returns"},
               fmt::format("is about calls, and the {} solver makes none; --range picks moves",
                           solver.name));
  }
  if (job.typed("state")) require_puzzle(run, "--state");
  Window window = read_window(job, subject);
  if (format != Format::jsonl && !run.failure.empty() && window == Window{} &&
      !job.typed("depth")) {
    window.depth = depth_of_runaway(*run.source);
  }
  TraceStyle style;
  if (format != Format::jsonl)
    style = {job.flag("returns"), puzzle_of(run) != nullptr && job.flag("state")};

  const auto out = job.open_output();
  const Outline shown =
      outline(*run.source, solver.is_recursive() ? window : Window{.range = window.range});
  const Count bytes = format == Format::jsonl ? estimate_bytes(run, shown, 55, 0)
                                              : estimate_bytes(run, shown, 0, 2);
  out->expect(bytes, "show less with --depth, --focus or --range");
  if (format == Format::jsonl) {
    write_saved_trace({run, window, std::string(solver.name)}, *out);
    return conclude(job, *out, run);
  }
  Document document(*out, format);
  if (solver.is_recursive()) {
    write_trace(run, window, style, document);
  } else {
    write_workings(run,
                   solver_feed(*puzzle_of(run), solver, window.moves_of(*run.source), &document),
                   style, document);
  }
  document.finish();
  return conclude(job, *out, run);
}

}  // namespace

Command trace_command() {
  return {"trace",
          "SUBJECT",
          "the indented trace of calls and moves",
          {Format::text, Format::markdown, Format::latex, Format::jsonl},
          {{"Options",
            {{"returns", "", "add each return, with its number of moves"},
             {"state", "", "show the pegs after each move"},
             solver_option()}},
           window_options(),
           convention_options(),
           program_options(),
           recurrence_options()},
          {{"unfold trace 'TH(3, X, Y, Z)' --state", "a textbook's call, with the pegs"},
           {"unfold trace 3 --solver stack", "the pushes and pops of the iterative version"},
           {"unfold trace 64 --focus 1000", "only the way to move 1000"},
           {"unfold trace 4 -o run.jsonl", "save the run, as a subject for any command"}},
          run_trace};
}

}  // namespace unfold::app
