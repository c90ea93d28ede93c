#pragma once

#include <vector>

#include "unfold/core/protocol.hpp"

namespace unfold {

/// A move, and the calls that are open as it is made, outermost first.
struct Moment {
  const Leaf* leaf = nullptr;  ///< null if the run has no such move, or has it folded away
  std::vector<const Call*> stack;
  Position after;
};

/// Finds move `number` without running the moves before it. The result points into `source`.
Moment moment_of(const Source& source, const Count& number);

}  // namespace unfold
