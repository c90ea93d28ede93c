#pragma once

#include "unfold/languages/c/plan.hpp"
#include "unfold/languages/c/toolchain.hpp"

namespace unfold::capture {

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
