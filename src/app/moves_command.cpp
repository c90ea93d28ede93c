#include "unfold/app/program_subject.hpp"
#include "unfold/app/solver_option.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/core/error.hpp"
#include "unfold/hanoi/workings.hpp"
#include "unfold/views/text/moves.hpp"

namespace unfold::app {
namespace {

Count estimate_listing(const Run& run, const Range& range, Format format) {
  if (range.length() == 0) return 0;
  const std::string sample =
      written([&](Writer& out) { write_moves(run, {range.last, range.last}, format, out); });
  return range.length() * (sample.size() - (format == Format::csv ? sample.find('\n') + 1 : 0));
}

Status run_moves(const Job& job) {
  const Format format = job.format();
  const Subject subject = read_subject(job);
  const Run& run = subject.run;
  if (!run.counts_leaves() && run.failure.empty()) {
    fail("{} has no moves to list, since its calls print nothing; 'unfold trace' shows the calls",
         run.title());
  }
  const SolverKind& solver = read_solver(job, subject);
  const Range range = read_window(job, subject).moves_of(*run.source);
  const bool total = format == Format::text && job.flag("total");

  const auto out = job.open_output();
  out->expect(estimate_listing(run, range, format), "list fewer with --range");
  const PuzzleSource* puzzle = puzzle_of(run);
  write_moves(run, range, format, *out,
              puzzle != nullptr ? solver_feed(*puzzle, solver, range) : LeafFeed());
  if (total) {
    const Count& moves = run.source->size().moves;
    out->print("Total moves: {}{}\n", moves,
               range.length() == moves ? "" : fmt::format(" ({} shown)", range.length()));
  }
  return conclude(job, *out, run);
}

}  // namespace

Command moves_command() {
  return {"moves",
          "SUBJECT",
          "the moves in pre-order, one a line",
          {Format::text, Format::csv, Format::jsonl},
          {{"Options", {{"total", "", "end the text with the number of moves"}, solver_option()}},
           window_options({"range"}),
           convention_options(),
           program_options()},
          {{"unfold moves 3 --total", "the solution for three disks"},
           {"unfold moves 3 --pegs X,Y,Z --move-format '{from} -> {to}'", "in a book's own words"},
           {"unfold moves 64 --range 1000000:1000005", "a few moves, without those before them"}},
          run_moves};
}

}  // namespace unfold::app
