#pragma once

#include "unfold/languages/c/instrument/selection.hpp"

namespace unfold::capture {

/// Decides which functions to trace, and writes their probes into the program's source.
Plan instrument(const Program& program, const Choices& choices);

}  // namespace unfold::capture
