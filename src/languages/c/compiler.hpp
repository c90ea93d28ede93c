#pragma once

#include "unfold/languages/c/plan.hpp"
#include "unfold/languages/execution.hpp"

namespace unfold::capture {

struct Sources {
  const std::filesystem::path& file;
  const std::string& text;
  bool is_converted;  ///< so the file itself is of no use to a compiler
  const Paths& companions;
};

struct Compiled {
  std::filesystem::path executable;
  Paths libraries;
  Plan plan;
  bool is_traced = true;
};

/// Builds a program inside `folder`: with its probes, or failing that without them.
Compiled compile(const Sources& sources, const ProgramRequest& request,
                 const std::filesystem::path& folder);

}  // namespace unfold::capture
