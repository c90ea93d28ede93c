#pragma once

#include "unfold/languages/c/recording.hpp"

namespace unfold::capture {

/// How the run went wrong, in words for a student; or nothing, if it did not.
std::string diagnose(const Execution& execution, const Recording& recording, const Plan& plan,
                     const RunLimits& limits);

}  // namespace unfold::capture
