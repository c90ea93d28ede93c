#pragma once

#include "unfold/languages/recording.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// Makes a run of a log in the form of text_log.hpp.
Recording read_text_log(const Remains& remains, ProgramText text, const ProgramRequest& request);

}  // namespace unfold
