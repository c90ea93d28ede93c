#pragma once

#include "unfold/languages/c/instrument/probes.hpp"
#include "unfold/languages/c/plan.hpp"

namespace unfold::capture {

struct Choices {
  std::vector<std::string> functions;
  std::vector<std::string> hidden_arguments;
};

/// Decides which functions to trace, and writes their probes into the program's source.
Plan instrument(const Program& program, const Choices& choices);

}  // namespace unfold::capture
