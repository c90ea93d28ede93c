#pragma once

#include "unfold/core/domain.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// As Domain::note.
FrameNote note_on(const ProgramRecord& record, const Frame& frame, const Instant& now);

}  // namespace unfold
