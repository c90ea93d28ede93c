#pragma once

#include "unfold/core/step.hpp"
#include "unfold/hanoi/code.hpp"
#include "unfold/hanoi/tracer.hpp"

namespace unfold {

/// As Domain::narrate.
Narration comment_on(const Step& step, const PuzzleSource& source, const Code& code);

}  // namespace unfold
