#include "unfold/app/program_subject.hpp"
#include "unfold/app/recurrence_subject.hpp"
#include "unfold/app/subject.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/json.hpp"
#include "unfold/views/text/counts.hpp"
#include "unfold/views/text/sketch_text.hpp"

namespace unfold::app {
namespace {

void write_count_json(const Run& run, const std::optional<Levels>& levels, Writer& out) {
  Value totals = totals_of(run);
  if (levels) totals.add("levels", levels_list(*levels));
  out << json(totals) << '\n';
}

/// A CSV file holds one table.
void write_count_tables(const Run& run, const LevelRows& levels, Document& document) {
  if (levels.empty() || document.format() != Format::csv) write_counts(run, document);
  if (!levels.empty()) write_levels(levels, document);
  document.finish();
}

Status run_count(const Job& job) {
  const Format format = job.format();
  const Run run = read_subject(job).run;
  const std::optional<Levels> levels = read_levels(job, run);
  const auto sketch = levels ? run.domain->sketch() : nullptr;
  if (format == Format::json && sketch)
    job.refuse({"levels"}, "gives numbers in JSON, and so needs a size; add one, as in -n 16");
  if (format == Format::csv && !levels && run.domain->wording().is_mathematics &&
      run.source->size().calls == 0) {
    fail("with no size there are no values for a table; add one, as in -n 16");
  }

  const auto out = job.open_output();
  if (format == Format::json) {
    write_count_json(run, levels, *out);
  } else {
    Document document(*out, format);
    write_count_tables(run,
                       sketch   ? level_rows(*sketch)
                       : levels ? level_rows(*levels)
                                : LevelRows(),
                       document);
  }
  return conclude(job, *out, run);
}

}  // namespace

Command count_command() {
  return {"count",
          "SUBJECT",
          "the numbers of moves and calls, with the recurrence's table",
          {Format::text, Format::markdown, Format::latex, Format::csv, Format::json},
          {convention_options(), program_options(), recurrence_options(), level_options()},
          {{"unfold count 5", "the table of M(n) up to five disks"},
           {"unfold count 'T(n) = 2T(n/2) + n' -n 16 --levels", "a recurrence's value and growth"},
           {"unfold count 64 -f json", "exact counts for a script"}},
          run_count};
}

}  // namespace unfold::app
