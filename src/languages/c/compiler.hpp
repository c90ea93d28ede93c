#pragma once

#include "unfold/languages/c/compiled_program.hpp"
#include "unfold/languages/c/plan.hpp"

namespace unfold::capture {

struct Compiled {
  std::filesystem::path executable;
  Plan plan;
};

/// Builds `source`, whose contents are `bytes`, with its probes, inside `folder`.
Compiled compile(const std::filesystem::path& source, const std::string& bytes,
                 const ProgramRequest& options, const std::filesystem::path& folder);

}  // namespace unfold::capture
