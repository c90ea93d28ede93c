#pragma once

#include "unfold/app/job.hpp"
#include "unfold/core/run.hpp"

namespace unfold::app {

/// The options of a command that takes a C or C++ subject.
OptionGroup program_options();
ProgramRequest read_program_request(const Job& job, const std::filesystem::path& path);

/// Compiles and runs the program, as the options say, and records its run.
Run trace_program(const Job& job, const std::filesystem::path& path);
/// The same for the program that --with names, which comes after the subject.
Run trace_other_program(const Job& job, const std::filesystem::path& path);

}  // namespace unfold::app
