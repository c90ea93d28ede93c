// All the steps at once, for the views that lay out one picture and change it from step to step.
#pragma once

#include "unfold/views/steps/pile.hpp"
#include "unfold/views/steps/step.hpp"

namespace unfold {

struct Scene {
  Step step;  ///< without its stack
  Narration told;
  Instant instant;
  Count running;               ///< the number of the call on top of the stack, or 0
  int level = 0;               ///< how many calls are open once it is over
  std::size_t printed = 0;     ///< how many bytes of the output there are by then
  const Call* call = nullptr;  ///< on top of the stack
};

/// Lines count from 1, and 0 is no line.
struct LineMarks {
  int line = 0;
  int paused = 0;   ///< where the caller waits
  int heading = 0;  ///< the first line of the function that holds `line`
};

struct MarkedCode {
  std::string title;
  std::vector<std::string> lines;
  int first;  ///< the lines from here to `last` hold the functions that run
  int last;
  int longest = 0;                   ///< the lines of one function
  std::vector<std::string> numbers;  ///< to show beside the lines, which may be of several files
  std::vector<LineMarks> marks;      ///< for each scene
};

struct Storyboard {
  Run run;
  std::string title;
  std::string caption;         ///< says what the calls leave out, if anything
  std::optional<Window> tree;  ///< the part of the call tree to show, if any
  bool shows_state = true;     ///< if the run has one
  std::vector<Scene> scenes;
  std::vector<Pile> piles;
  std::vector<MarkedCode> codes;
  std::string output;  ///< all that the run prints
};

/// Ask `count_steps` first how many there are. The call stack is the first pile.
Storyboard storyboard_of(const Run& run, const StepPlan& plan);

/// Two ways to do one job, in lockstep. The last scene says whether they agree.
struct LockstepStoryboard {
  Storyboard board;
  bool agree;
};

}  // namespace unfold
