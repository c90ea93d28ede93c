#pragma once

#include "unfold/app/program.hpp"
#include "unfold/languages/c/instrument/call_graph.hpp"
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

struct Choice {
  Probed::Role role;
  int cycle;
};
using Chosen = std::map<int, Choice>;

/// The functions to trace. The plan is told which options had an effect, and what cannot be traced.
Chosen choose_functions(const Program& program, const CallGraph& graph, const Choices& choices,
                        Plan& plan);

}  // namespace unfold::capture
