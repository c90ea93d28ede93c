// The parts of tracing a program that are the same in a process and in a browser.
#pragma once

#include "unfold/languages/recording.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// What a recorder in the program's own language is to record. They end with `--`.
std::vector<std::string> recorder_words(const ProgramRequest& request);

ProgramText text_to_show(const ProgramRequest& request, const std::string& source);

/// Adds the diagnosis of a run that failed.
Captured captured_from(Recording recording, const Remains& remains, const ProgramRequest& request);

}  // namespace unfold
