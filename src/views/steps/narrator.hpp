#pragma once

#include "unfold/views/steps/step.hpp"

namespace unfold {

/// For a stack or a tree of steps: without a long account of what it changed, which its step tells.
Call in_brief(Call call);

/// A listing has moves that no call made, and so no stack to show.
inline bool has_stack(const Run& run) {
  return run.source->size().calls > 0 || run.source->size().moves == 0;
}

/// Completes what a domain says of a step with what is said alike in every domain.
class Narrator {
 public:
  Narrator(const Run& run, const StepPlan& plan);

  Narration tell(const Step& step) const;
  /// For the scene after the last step, in which every call has returned.
  Narration closing() const;
  /// As Domain::code.
  const std::vector<std::string>& code() const { return code_; }
  /// The frame on top of the step's stack, with its result if it has one by then.
  static std::string top_of(const Step& step);
  /// What the frame at this level of the stack holds, and what it waits to do.
  std::string detail_of(const Step& step, std::size_t level) const;

 private:
  void open(Narration& told) const;
  Narration failure(const Step& step) const;
  std::string counter(const Step& step) const;

  const Run& run_;
  StepPlan plan_;
  std::vector<std::string> code_;
  bool steps_are_moves_;  ///< each step makes one, and so goes by that move's number
  std::string of_all_;
};

}  // namespace unfold
