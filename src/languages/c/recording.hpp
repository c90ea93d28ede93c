#pragma once

#include "unfold/languages/c/execution.hpp"
#include "unfold/languages/c/plan.hpp"
#include "unfold/program/recorder.hpp"

namespace unfold::capture {

struct OpenCall {
  const Function* function;
  std::vector<std::string_view> arguments;
};

/// It points into the Execution that it was made from.
struct Recording {
  Run run;
  std::vector<OpenCall> stack;  ///< as the program ended, outermost first
  std::string exception;        ///< the type of one that was not caught
  std::vector<std::string> notes;
};

Recording record_events(const Execution& execution, const Plan& plan, ProgramText text);

}  // namespace unfold::capture
