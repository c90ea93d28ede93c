#pragma once

#include "unfold/app/program.hpp"
#include "unfold/languages/c/instrument/probes.hpp"
#include "unfold/languages/c/plan.hpp"

namespace unfold::capture {

struct Choices {
  std::vector<std::string> functions;
  std::vector<std::string> hidden_arguments;
  std::vector<std::string> watched;
  Detail detail = Detail::calls;
  bool loops = false;  ///< whether to trace the functions that do their work by a loop
};

/// Decides which functions to trace, and writes their probes into the program's source.
Plan instrument(const Program& program, const Choices& choices);

}  // namespace unfold::capture
