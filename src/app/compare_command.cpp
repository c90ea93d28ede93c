#include "unfold/app/compare_figure.hpp"
#include "unfold/app/compare_with.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/comparison.hpp"

namespace unfold::app {
namespace {

constexpr std::uint64_t most_summarised_moves = std::uint64_t{1} << 32;

std::array<const SolverKind*, 2> read_solvers(const Job& job) {
  const std::string list = job.text("solvers").value_or("recursive,stack");
  const auto names = split(list, ',');
  if (names.size() != 2 || &solver_named(names[0]) == &solver_named(names[1])) {
    fail("--solvers cannot be {}; name two different solvers, as in recursive,stack",
         in_quotes(list));
  }
  return {&solver_named(names[0]), &solver_named(names[1])};
}

Status run_compare(const Job& job) {
  const Format format = job.format();
  const Subject subject = read_subject(job);
  if (const auto file = job.text("with")) return compare_with(job, subject, *file);
  const PuzzleSource& source = require_puzzle(subject.run, "compare without --with");
  const auto solvers = read_solvers(job);
  if (draws_comparison(job)) return draw_solvers(job, subject, source, solvers);
  const Comparison comparison{solvers, read_window(job, subject).moves_of(source),
                              job.flag("summary")};
  const Count moves = comparison.range.length();
  if (comparison.summary_only && moves > most_summarised_moves) {
    fail("comparing {} moves would take too long, and the limit is {}; compare fewer with --range",
         rounded(moves), grouped(most_summarised_moves));
  }

  const auto out = job.open_output();
  if (!comparison.summary_only) {
    out->expect(moves * (source.puzzle().disks + 2) * 50, "compare fewer moves with --range");
  }
  Document document(*out, format);
  const bool agree = write_comparison(source, comparison, document);
  document.finish();
  out->commit();
  return agree ? Status::done : Status::finding;
}

}  // namespace

Command compare_command() {
  return {"compare",
          "SUBJECT",
          "two solvers side by side, or a solver and a file",
          {Format::text, Format::markdown, Format::latex, Format::csv, Format::pdf, Format::html,
           Format::gif, Format::png, Format::svg},
          {{"Options",
            {{"solvers", "A,B", "two of recursive, stack, binary and alternate (recursive,stack)"},
             {"summary", "", "only the ending: whether they agree, and what each cost"}}},
           compare_with_options(),
           compare_figure_options(),
           window_options({"range"}),
           convention_options(),
           program_options()},
          {{"unfold compare 3", "the call stack beside an explicit stack"},
           {"unfold compare 20 --solvers binary,alternate --summary", "only the verdict"},
           {"unfold compare 3 -o lockstep.html", "both in a player"}},
          run_compare};
}

}  // namespace unfold::app
