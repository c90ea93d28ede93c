#pragma once

#include "unfold/cli/arguments.hpp"
#include "unfold/core/run.hpp"

namespace unfold::cli {

/// The options of a command that takes a C or C++ subject.
OptionGroup program_options();

/// Whether the name is that of a C or C++ file.
bool is_source_file(const std::filesystem::path& path);

/// Compiles and runs the program, as the options say, and records its run.
Run trace_program(const Arguments& arguments, const std::filesystem::path& path);

}  // namespace unfold::cli
