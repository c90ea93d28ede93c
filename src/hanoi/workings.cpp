#include "unfold/hanoi/workings.hpp"

namespace unfold {

LeafFeed solver_feed(const PuzzleSource& source, const SolverKind& solver, const Range& range,
                     Document* document) {
  if (solver.is_recursive()) return {};
  return [&source, &solver, range, document](Sink& sink) {
    if (document == nullptr) return play_moves(source, solver, range, sink);
    const Solver::Lines note = [&](std::string_view line) {
      document->begin_line(4);
      document->literal(line);
      document->end_line();
    };
    play_moves(source, solver, range, sink, [&](const Solver& now) { now.workings(note); });
  };
}

}  // namespace unfold
