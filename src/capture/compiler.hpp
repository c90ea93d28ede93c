#pragma once

#include "capture/plan.hpp"
#include "unfold/capture/compiled_program.hpp"

namespace unfold::capture {

struct Compiled {
  std::filesystem::path executable;
  Plan plan;
};

/// Builds `source`, whose contents are `bytes`, with its probes, inside `folder`.
Compiled compile(const std::filesystem::path& source, const std::string& bytes,
                 const ProbeOptions& options, const std::filesystem::path& folder);

}  // namespace unfold::capture
