#pragma once

#include <functional>
#include <memory>
#include <span>

#include "unfold/core/window.hpp"
#include "unfold/hanoi/tracer.hpp"

namespace unfold {

/// What a solver has spent on the moves that it made, and on those that it started after.
struct Cost {
  Count calls;
  Count pushes;
  int greatest_depth = 0;  ///< of a call, where the root is 0, or of the stack of tasks
};

/// A way to solve the puzzle, a move at a time, so that two can go in lockstep.
class Solver {
 public:
  /// Takes lines of printable text, which last only for the call.
  using Lines = std::function<void(std::string_view)>;

  virtual ~Solver() = default;

  /// Makes the next move. There must be one.
  virtual Move next() = 0;
  /// Does what is left after the last move, such as returning.
  virtual void finish() {}

  /// What the last `next` did before its move, or what `finish` did: pushes and pops, say.
  virtual void workings(const Lines& line) const = 0;
  /// What it holds as it makes the last move. A stack is told from the bottom up.
  virtual void state(const Lines& line) const = 0;
  virtual Cost cost() const { return {}; }
};

struct SolverKind {
  std::string_view name;
  std::string_view summary;
  std::string_view state_title;  ///< "call stack"
  /// A solver that has `made` moves behind it, in O(disks) steps. `source` must outlive it.
  std::unique_ptr<Solver> (*start)(const PuzzleSource& source, const Count& made);

  bool is_recursive() const { return name == "recursive"; }
};

std::span<const SolverKind> solver_kinds();
/// Refuses an unknown name.
const SolverKind& solver_named(std::string_view name);

/// Tells `sink` of these moves as a solver makes them, as leaves at depth 0. `before_each` comes
/// between a move's making and its telling, and once more if the solver then finishes.
void play_moves(const PuzzleSource& source, const SolverKind& kind, const Range& range, Sink& sink,
                const std::function<void(const Solver&)>& before_each = {});

}  // namespace unfold
