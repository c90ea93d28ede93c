// The player's practice mode asks for a step before it shows it.
#pragma once

#include "unfold/views/steps/storyboard.hpp"

namespace unfold {

struct PracticeQuestion {
  std::string prompt;
  std::string answer;
  /// The answer among what the steps near it do, in an order that gives nothing away.
  std::vector<std::string> choices;
};

/// Nothing unless the scene is a call, a leaf or a return, and there is something else to choose.
std::optional<PracticeQuestion> question_about(const Storyboard& board, int scene);

}  // namespace unfold
