#include "unfold/app/estimate.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/recurrence_subject.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/views/text/explain.hpp"

namespace unfold::app {
namespace {

Status run_explain(const Job& job) {
  const Format format = job.format();
  const Subject subject = read_subject(job);
  const Window window = read_window(job, subject);

  // Formulas gather the calls of a level, so their length does not follow the tree's.
  const bool in_formulas = subject.run.domain->wording().is_mathematics;
  if (in_formulas)
    job.refuse({"focus", "range", "hide-base"},
               "picks calls, and a recurrence is unrolled by whole levels; use --depth");

  const auto out = job.open_output();
  if (!in_formulas) {
    out->expect(estimate_bytes(subject.run, outline(*subject.run.source, window), 50, 0),
                "show less with --depth, --focus or --range");
  }
  Document document(*out, format);
  write_explanation(subject.run, window, document);
  document.finish();
  return conclude(job, *out, subject.run);
}

}  // namespace

Command explain_command() {
  return {"explain",
          "SUBJECT",
          "the decomposition level by level, as on a blackboard",
          {Format::text, Format::markdown, Format::latex},
          {window_options(), convention_options(), program_options(), recurrence_options()},
          {{"unfold explain 'TH(3, X, Y, Z)'", "each call rewritten into its three parts"},
           {"unfold explain 64 --depth 2 -o notes.md", "the first steps of a large puzzle"}},
          run_explain};
}

}  // namespace unfold::app
