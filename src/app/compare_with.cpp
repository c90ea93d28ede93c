#include "unfold/app/compare_with.hpp"

#include <algorithm>

#include "unfold/app/assignment_options.hpp"
#include "unfold/app/compare_figure.hpp"
#include "unfold/app/graded_file.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/app/with/comparison.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"

namespace unfold::app {
namespace {

constexpr int bytes_per_row = 100;

/// What to show in a table: nothing with --summary, or else --range within `most`, or else `usual`.
std::optional<Range> read_rows(const Job& job, const Count& most, const Range& usual) {
  if (job.flag("summary")) return std::nullopt;
  const auto range = job.text("range");
  return range ? parse_range(*range, most) : usual;
}

Status compare_with_solver(const Job& job, const Subject& subject, const std::string& file) {
  const Puzzle& puzzle = puzzle_of(subject.run)->puzzle();
  const GradedFile answer = grade_file(job, puzzle, file);
  const std::optional<Printout>& program = answer.program;
  const Report report{(program ? "output of " : "") + answer.name, answer.graded.grade};
  const Grade& result = report.grade;
  const Run& run = program ? program->run() : subject.run;
  auto rows = read_rows(job, std::max<Count>(result.moves, puzzle.rules().fewest_moves()),
                        subject.window.range.value_or(moves_to_compare(result)));
  if (result.verdict == Verdict::unreadable) rows.reset();

  const auto out = job.open_output();
  Document document(*out, job.format());
  if (rows) {
    out->expect(rows->length() * 3 * bytes_per_row, "show fewer moves with --range or --summary");
    write_beside_trace(answer.graded.reading, report, *rows, document);
  }
  if (document.format() != Format::csv) {
    write_report(report, document, [&](const Fault& fault) {
      if (!program || fault.line == 0) return;
      write_own_stack(answer.name, *program, fault.line, document);
    });
  } else if (!rows) {
    write_class_table({&report, 1}, document);
  }
  document.finish();
  const Status ending = conclude(job, *out, run);
  return result.verdict == Verdict::optimal ? ending : Status::finding;
}

Status compare_runs(const Job& job, const Run& run, const std::string& file) {
  auto other = read_other_program(job, file);
  if (!other) {
    fail(
        "{} is not a program or a program's saved trace, so {} cannot be compared with it; to "
        "check "
        "its moves, give the number of disks first, as in 'unfold compare 3 --with hanoi.c'",
        in_quotes(file), run.title());
  }
  if (other->title() == run.title()) other->file = file;
  const Printout left(run);
  const Printout right(std::move(*other));
  if (draws_comparison(job)) return draw_programs(job, {left.run(), right.run()});
  const std::size_t lines = lines_to_compare(left, right);
  auto rows = read_rows(job, lines, {1, lines});
  if (lines == 0) rows.reset();

  const auto out = job.open_output();
  if (rows)
    out->expect(rows->length() * bytes_per_row, "show fewer lines with --range or --summary");
  Document document(*out, job.format());
  if (!job.flag("summary") && document.format() != Format::csv) {
    write_stacks({left.run(), right.run()}, job.typed("range") ? rows : std::nullopt, document);
  }
  const bool agree = write_run_comparison(left, right, rows, document);
  document.finish();
  Run both;
  for (const Run* side : {&left.run(), &right.run()}) {
    if (side->failure.empty()) continue;
    both.failure +=
        fmt::format("{}{}: {}", both.failure.empty() ? "" : "\n", side->title(), side->failure);
  }
  const Status ending = conclude(job, *out, both);
  return agree ? ending : Status::finding;
}

}  // namespace

OptionGroup compare_with_options() {
  return {"Against a file",
          {{"with", "FILE", "a listing of moves, a program or a saved trace"}, pattern_option()}};
}

Status compare_with(const Job& job, const Subject& subject, const std::string& file) {
  if (puzzle_of(subject.run) == nullptr) return compare_runs(job, subject.run, file);
  if (draws_comparison(job)) {
    fail(
        "compare cannot write {} of a puzzle and a file; use text, markdown, latex or csv, or "
        "watch the file's moves with 'unfold steps N --with FILE'",
        job.format() == Format::latex ? "slides" : name_of(job.format()));
  }
  return compare_with_solver(job, subject, file);
}

}  // namespace unfold::app
