#include "unfold/cli/estimate.hpp"
#include "unfold/cli/program_subject.hpp"
#include "unfold/cli/window_options.hpp"
#include "unfold/views/text/explain.hpp"

namespace unfold::cli {
namespace {

Status run(const Arguments& arguments) {
  const Format format = arguments.format();
  const Subject subject = read_subject(arguments);
  const Window window = read_window(arguments, subject);

  const auto out = arguments.open_output();
  out->expect(estimate_bytes(subject.run, outline(*subject.run.source, window), 50, 0),
              "show less with --depth, --focus or --range");
  Document document(*out, format);
  write_explanation(subject.run, window, document);
  document.finish();
  return conclude(*out, subject.run);
}

}  // namespace

Command explain_command() {
  return {"explain",
          "SUBJECT",
          "the decomposition level by level, as on a blackboard",
          {Format::text, Format::markdown, Format::latex},
          {window_options(), convention_options(), program_options()},
          {{"unfold explain 'TH(3, X, Y, Z)'", "each call rewritten into its three parts"},
           {"unfold explain 64 --depth 2 -o notes.md", "the first steps of a large puzzle"}},
          run};
}

}  // namespace unfold::cli
