#pragma once

#include <string>
#include <vector>

#include "unfold/hanoi/code.hpp"
#include "unfold/views/steps/step.hpp"

namespace unfold {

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
  StepPlan plan_;
  Code code_{};
  std::string of_all_;
};

}  // namespace unfold
