#include "unfold/hanoi/solvers.hpp"

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold {

std::span<const SolverKind> solver_kinds() {
  static constexpr auto kinds = std::to_array<SolverKind>({
      {"recursive", "the function calls itself", "call stack", start_recursive},
      {"stack", "a loop over an explicit stack of tasks", "waiting tasks", start_stack},
      {"binary", "bit arithmetic on the move number", "bits", start_binary},
      {"alternate", "the smallest disk, then the only other move", "rule", start_alternate},
  });
  return kinds;
}

const SolverKind& solver_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const SolverKind& kind : solver_kinds()) {
    if (kind.name == lower_case(trimmed(name))) return kind;
    names.push_back(kind.name);
  }
  fail("unknown solver {}; use {}{}", in_quotes(name), one_of(names), suggestion(name, names));
}

void require_classic(const PuzzleSource& source, std::string_view solver) {
  if (source.rules().is_classic()) return;
  fail(
      "the {} solver moves only a whole tower from the first of three pegs to the last, by the "
      "classic rules; use the recursive or the stack solver",
      solver);
}

void play_moves(const PuzzleSource& source, const SolverKind& kind, const Range& range, Sink& sink,
                const std::function<void(const Solver&)>& before_each) {
  Position at{.moves = range.first - 1};
  const auto solver = kind.start(source, at.moves);
  for (; at.moves < range.last; ++at.moves) {
    const Move move = solver->next();
    if (before_each) before_each(*solver);
    sink.leaf(source.leaf(move), at);
  }
  if (range.last == source.size().moves && before_each) {
    solver->finish();
    before_each(*solver);
  }
}

}  // namespace unfold
