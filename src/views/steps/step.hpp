// A run, one step at a time. The text view, the slides and the player all show these steps.
#pragma once

#include <functional>
#include <span>

#include "unfold/core/run.hpp"

namespace unfold {

/// A step for each move, for each call and return too, or for each line of code as well.
enum class Pace { move, call, line };

struct StepPlan {
  Pace by = Pace::move;
  /// A folded call is one step. A range has the calls and returns that lead up to each of its moves
  /// or, in a run without moves, those that follow each of its calls; so ranges join with no gap.
  Window window;
  /// Ends with how the program failed, even if the range stops short of that.
  bool abridged = false;
  /// A storyboard whose last step leaves calls open has one more scene, in which they have
  /// returned.
  bool closes = false;
};

/// Visits the steps in order, without walking through what the plan leaves out. A plan that begins
/// at the beginning has a `start` step, and a program that fails an `end`. A step lasts only for
/// its visit.
void for_each_step(const Run& run, const StepPlan& plan,
                   const std::function<void(const Step&)>& visit);

/// The last step's number, found without walking through the calls that repeat.
Count count_steps(const Run& run, const StepPlan& plan);

}  // namespace unfold
