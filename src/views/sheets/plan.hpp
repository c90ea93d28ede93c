#pragma once

#include <span>

#include "unfold/core/run.hpp"
#include "unfold/views/sheets/sheet.hpp"

namespace unfold {

enum class Exercise { tree, trace, moves, move, pegs, stack, count, mistake };

/// In the order of the enumeration.
constexpr std::array<std::string_view, 8> exercise_names = {"tree", "trace", "moves", "move",
                                                            "pegs", "stack", "count", "mistake"};

struct WorksheetPlan {
  Run run;
  std::vector<Exercise> exercises;  ///< with none, one of each kind that the run has room for
  /// `depth` and `hide_base` shape the tree and the trace. For the puzzle only, `range` holds the
  /// moves that are listed or asked about, and `focus` is the move that is asked about.
  Window window;
  std::uint64_t seed = 0;
  int copies = 1;
  std::string title;
};

/// The keys to as many different sheets. They depend on nothing but the plan, and asking for
/// more copies only adds to them. Refuses what cannot be asked without giving an answer away.
std::vector<Sheet> make_keys(const WorksheetPlan& plan);

}  // namespace unfold
