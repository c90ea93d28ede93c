#pragma once

#include <map>

#include "unfold/hanoi/tracer.hpp"

namespace unfold {

/// The functions that solve a puzzle, as the course's book would print them. In C, Java and Python
/// they are a whole program.
struct Code {
  /// Where one function does things, as lines from 1; or 0 if it has no such line.
  struct Marks {
    int first = 0;
    std::vector<int> calls;
    std::vector<int> moves;
    /// In a branch that does only this one thing.
    int lone_call = 0;
    int lone_move = 0;
    int end = 0;

    /// The line of one of a call's parts.
    int line_of(std::span<const Part> parts, int place) const;
  };

  std::vector<std::string> lines;
  std::map<std::pair<Routine, int>, Marks> marks;  ///< by function, and its number of pegs

  const Marks& marks_of(const Subtask& task) const { return marks.at({task.routine, task.pegs}); }
};

/// Refuses a name that the course's language does not allow.
Code code_of(const PuzzleSource& source);

}  // namespace unfold
