#pragma once

#include "unfold/core/domain.hpp"

namespace unfold {

/// Each function's calls, and how many of them did what an earlier one had done.
CountTable count_functions(const Source& source);

}  // namespace unfold
