#include "unfold/app/saved_trace.hpp"

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"
#include "unfold/hanoi/saved_puzzle.hpp"
#include "unfold/program/saved_program.hpp"
#include "unfold/recurrence/saving.hpp"

namespace unfold {

SavedTrace read_saved_trace(Reader& reader) {
  EventReader events(reader);
  try {
    const Fields* first = events.next();
    if (first == nullptr || !first->has("version")) {
      fail(
          "this is not a saved trace, which starts with a header that gives its version; "
          "'unfold trace -f jsonl' makes one");
    }
    const Fields header = *first;
    if (const Count version = header.count("version");
        version < 1 || version > newest_trace_version) {
      fail("the format's version is {}, and this Unfold reads versions 1 to {}", version,
           newest_trace_version);
    }
    if (header.has("recurrence")) {
      const auto [run, window] = recurrence::read_saved_recurrence(header, events);
      return {run, window};
    }
    if (!header.has("puzzle")) return {read_saved_program(header, events)};
    const auto [puzzle, window, solver] = read_saved_puzzle(header, events);
    return {run_of(puzzle), window, std::string(solver->name)};
  } catch (const Error& error) {
    fail("{}:{}: {}", printable(reader.name()), std::max<std::size_t>(1, events.line_number()),
         error.what());
  }
}

void write_saved_trace(const SavedTrace& trace, Writer& out) {
  const auto& [run, window, solver] = trace;
  if (const PuzzleSource* puzzle = puzzle_of(run)) {
    return save_puzzle(run, *puzzle, window, solver_named(solver), out);
  }
  run.domain->save(run, window, out);
}

}  // namespace unfold
