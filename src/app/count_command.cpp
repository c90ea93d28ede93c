#include "unfold/app/program_subject.hpp"
#include "unfold/app/subject.hpp"
#include "unfold/views/text/counts.hpp"

namespace unfold::app {
namespace {

Status run_count(const Job& job) {
  const Format format = job.format();
  const Run run = read_subject(job).run;

  const auto out = job.open_output();
  if (format == Format::json) {
    write_counts_as_json(run, *out);
  } else {
    Document document(*out, format);
    write_counts(run, document);
    document.finish();
  }
  return conclude(job, *out, run);
}

}  // namespace

Command count_command() {
  return {"count",
          "SUBJECT",
          "the numbers of moves and calls, with the recurrence's table",
          {Format::text, Format::markdown, Format::latex, Format::csv, Format::json},
          {convention_options(), program_options()},
          {{"unfold count 5", "the table of M(n) up to five disks"},
           {"unfold count 64 -f json", "exact counts for a script"}},
          run_count};
}

}  // namespace unfold::app
