#pragma once

#include "unfold/core/spelling.hpp"
#include "unfold/languages/recording.hpp"

namespace unfold {

struct Diagnosis {
  Captured::End end;
  std::string text;  ///< how the run went wrong, in words for a student; empty if it did not
};

Diagnosis diagnose(const Remains& remains, const Recording& recording, const RunLimits& limits,
                   Dialect dialect);

/// Of a flood of output that had to be stopped, the first lines say all there is to say.
std::string_view start_of_flood(std::string_view output);

}  // namespace unfold
