// All the steps at once, for the views that lay out one picture and change it from step to step.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "unfold/views/steps/step.hpp"

namespace unfold {

struct Scene {
  Step step;  ///< without its stack
  Narration told;
  Count running;  ///< the number of the call on top of the stack, or 0
};

/// Lines of text that change from scene to scene. Scenes share the rows that they have in common,
/// so a deep stack takes room in proportion to its calls.
struct Pile {
  enum class Kind {
    stack,  ///< grows upwards
    log,    ///< grows downwards
    note    ///< a few sentences
  };
  static constexpr int no_row = -1;
  struct Row {
    std::string text;
    int below;
    int height;  ///< of the pile that ends with this row
  };

  /// Returns the new row.
  int add(std::string text, int below);
  int height(int top) const { return top == no_row ? 0 : rows[top].height; }

  Kind kind;
  std::string title;
  double share = 1;  ///< of the width that the piles divide between them
  std::vector<Row> rows;
  std::vector<int> tops;  ///< each scene's last row
};

struct Storyboard {
  std::string code_title() const { return run.file.empty() ? "Code" : title; }

  Run run;
  std::string title;
  std::optional<Window> tree;  ///< the part of the call tree to show, if any
  std::vector<std::string> code;
  std::vector<Scene> scenes;
  std::vector<Pile> piles;
};

/// Ask `count_steps` first how many there are.
Storyboard storyboard_of(const Run& run, const StepPlan& plan);

struct LockstepStoryboard {
  Storyboard board;
  bool agree;
};

/// Two solvers of the run's puzzle, a move a scene, and then whether they agree and what each cost.
LockstepStoryboard storyboard_of(const Run& run, const std::array<const SolverKind*, 2>& solvers,
                                 const Range& range);

}  // namespace unfold
