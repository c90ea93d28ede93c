#include "unfold/app/compare_with.hpp"

#include <algorithm>

#include "unfold/app/assignment_options.hpp"
#include "unfold/app/compare_figure.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/check/comparison.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"

namespace unfold::app {
namespace {

constexpr int bytes_per_row = 100;

/// JSON Lines may also be a listing, as `moves -f jsonl` writes it.
bool is_saved_trace(Host& host, const std::string& file) {
  if (host.kind_of(file) != FileKind::file) return false;
  const std::string text = decoded(read_some(*host.open(file), 4096));
  const std::string_view header = trimmed(text).substr(0, trimmed(text).find('\n'));
  return header.starts_with('{') && header.find(R"("version")") != std::string_view::npos;
}

/// The run of a source file or a program's saved trace; nothing for a listing.
std::optional<Run> read_program(const Job& job, const std::string& file) {
  if (is_source_file(file)) return trace_other_program(job, file);
  if (!is_saved_trace(job.host(), file)) return std::nullopt;
  Run run = read_saved_trace(*job.host().open(file)).run;
  if (puzzle_of(run) != nullptr) return std::nullopt;
  if (run.file.empty()) run.file = file;
  return run;
}

/// What to show in a table: nothing with --summary, or else --range within `most`, or else `usual`.
std::optional<Range> read_rows(const Job& job, const Count& most, const Range& usual) {
  if (job.flag("summary")) return std::nullopt;
  const auto range = job.text("range");
  return range ? parse_range(*range, most) : usual;
}

Status compare_with_solver(const Job& job, const Subject& subject, const std::string& file) {
  const Puzzle& puzzle = puzzle_of(subject.run)->puzzle();
  const Assignment assignment = read_assignment(job, puzzle);
  std::optional<Printout> program;
  if (auto run = read_program(job, file)) program.emplace(std::move(*run));
  const Graded graded = grade(program ? program->transcript(puzzle.disks)
                                      : Transcript::of_file(*job.host().open(file), puzzle.disks),
                              assignment);
  const Report report{(program ? "output of " : "") + printable(file), graded.grade};
  const Grade& result = report.grade;
  const Run& run = program ? program->run() : subject.run;
  if (run.lacked_input && result.verdict != Verdict::optimal) {
    fail(
        "{} asked for input and had none, so there is no verdict; give it some, as in "
        "'echo {} | unfold compare {} --with {}'",
        in_quotes(file), puzzle.disks, puzzle.disks, printable(file));
  }
  if (result.verdict == Verdict::unreadable && run.failure.empty()) {
    fail("{} is unreadable: {}", in_quotes(file), result.cause);
  }
  auto rows = read_rows(job, std::max<Count>(result.moves, puzzle.rules().fewest_moves()),
                        subject.window.range.value_or(moves_to_compare(result)));
  if (result.verdict == Verdict::unreadable) rows.reset();

  const auto out = job.open_output();
  Document document(*out, job.format());
  if (rows) {
    out->expect(rows->length() * 3 * bytes_per_row, "show fewer moves with --range or --summary");
    write_beside_trace(graded.reading, report, *rows, document);
  }
  if (document.format() != Format::csv) {
    write_report(report, document, [&](const Fault& fault) {
      if (!program || fault.line == 0) return;
      write_own_stack(printable(file), program->stack_at_line(fault.line), document);
    });
  } else if (!rows) {
    write_class_table({&report, 1}, document);
  }
  document.finish();
  const Status ending = conclude(job, *out, run);
  return result.verdict == Verdict::optimal ? ending : Status::finding;
}

Status compare_runs(const Job& job, const Run& run, const std::string& file) {
  auto other = read_program(job, file);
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
  return {
      "Against a file",
      {{"with", "FILE", "a listing of moves, a C or C++ file or a saved trace"}, pattern_option()}};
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
