// The calls that a failed program never came back from.
#pragma once

#include <optional>

#include "unfold/core/protocol.hpp"
#include "unfold/core/spelling.hpp"

namespace unfold {

/// Outermost first.
using OpenCalls = std::vector<const Call*>;

/// The longest chain of calls, each the last in the one before, that ended in this way.
OpenCalls open_calls(const Source& run, Outcome outcome);

/// "fact was called 10,000 deep; n went 3, 2, 1, 0, -1, …, -9995, -9996"
std::string describe_runaway(const OpenCalls& stack, Dialect dialect);

/// For a recursion that ran away, the depth that shows how it began: the way into its cycle and
/// once round it, or else its first calls.
std::optional<int> depth_of_runaway(const Source& run);

}  // namespace unfold
