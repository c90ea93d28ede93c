#pragma once

#include <string>
#include <vector>

#include "unfold/hanoi/code.hpp"
#include "unfold/steps/step.hpp"

namespace unfold {

/// What is said at a step, in printable text, and the lines of code that it marks.
struct Narration {
  std::string counter;   ///< "Move 2 of 7"
  std::string headline;  ///< "Move disk 2 from A to B"
  std::string sentence;
  int line = 0;         ///< the current line, from 1; or 0 if none is known
  int paused_line = 0;  ///< where the caller waits
};

class Narrator {
 public:
  Narrator(const Run& run, const StepPlan& plan);

  Narration tell(const Step& step) const;
  /// The puzzle's function or the program's source, in printable lines; none if it is not known.
  const std::vector<std::string>& code() const { return code_.lines; }
  /// The frame on top of the step's stack, with its result if it has one by then.
  static std::string top_of(const Step& step);

 private:
  Narration start() const;
  Narration call(const Step& step) const;
  Narration fold(const Step& step) const;
  Narration move(const Step& step) const;
  Narration print(const Step& step) const;
  Narration leave(const Step& step) const;
  Narration failure(const Step& step) const;
  std::string counter(const Step& step) const;
  /// The line that made the call on top of the stack.
  int call_site(const Step& step) const;

  const Run& run_;
  const StepPlan& plan_;
  Code code_{};
  std::string of_all_;
};

}  // namespace unfold
