// A run, one step at a time. The text view, the slides and the player all show these steps.
#pragma once

#include <functional>
#include <span>

#include "unfold/core/run.hpp"

namespace unfold {

/// A step for each move, or for each call and return too.
enum class Pace { move, call };

struct StepPlan {
  Pace by = Pace::move;
  /// A folded call is one step. A range has the calls and returns that lead up to each of its moves
  /// or, in a run without moves, those that follow each of its calls; so ranges join with no gap.
  Window window;
  /// Ends with how the program failed, even if the range stops short of that.
  bool abridged = false;
};

/// An open call, and where it began.
struct Frame {
  const Call* call;
  Position at;
};

struct Step {
  enum class Kind { start, call, fold, leaf, leave, end };

  Kind kind = Kind::start;
  std::uint64_t number = 0;  ///< 0 for the start, and the others from 1
  Count calls;               ///< begun by the end of the step
  Count moves;               ///< made by the end of the step
  const Leaf* leaf = nullptr;
  /// Outermost first. A call is on it from the step that makes it to the step that leaves it.
  std::span<const Frame> stack;

  /// Whether the call on top of the stack has its result.
  bool ends_call() const { return kind == Kind::fold || kind == Kind::leave; }
};

/// What is said at a step, in printable text, and the lines of code that it marks.
struct Narration {
  std::string counter;   ///< "Move 2 of 7"
  std::string headline;  ///< "Move disk 2 from A to B"
  std::string sentence;
  int line = 0;         ///< the current line, from 1; or 0 if none is known
  int paused_line = 0;  ///< where the caller waits
};

/// What a range counts: the run's moves or, if it makes none, its calls.
Count range_units(const Run& run);

/// Visits the steps in order, without walking through what the plan leaves out. A plan that begins
/// at the beginning has a `start` step, and a program that fails an `end`. A step lasts only for
/// its visit.
void for_each_step(const Run& run, const StepPlan& plan,
                   const std::function<void(const Step&)>& visit);

/// The last step's number, found without walking through the calls that repeat.
Count count_steps(const Run& run, const StepPlan& plan);

}  // namespace unfold
