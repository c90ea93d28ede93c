#pragma once

#include "unfold/core/tree.hpp"
#include "unfold/languages/c/execution.hpp"
#include "unfold/languages/c/plan.hpp"

namespace unfold::capture {

struct OpenCall {
  const Function* function;
  std::vector<std::string_view> arguments;
};

/// It points into the Execution that it was made from.
struct Recording {
  std::shared_ptr<const Tree> tree;
  std::vector<OpenCall> stack;  ///< as the program ended, outermost first
  std::string exception;        ///< the type of one that was not caught
  std::vector<std::string> notes;
};

Recording record_events(const Execution& execution, const Plan& plan);

}  // namespace unfold::capture
