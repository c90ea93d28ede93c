// Tracing a source file, in any language: what is asked for, and what comes back.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "unfold/core/run.hpp"

namespace unfold {

bool is_c_or_cpp(const std::filesystem::path& path);
/// Whether the name is that of a program in a language that can be traced.
bool is_source_file(const std::filesystem::path& path);

/// A program that passes one of these is stopped, and its run so far is kept.
struct RunLimits {
  int depth = 10'000;
  std::uint64_t calls = 5'000'000;
  std::uint64_t output_megabytes = 50;
  std::uint64_t memory_megabytes = 2'000;
  std::uint64_t seconds = 10;  ///< not counting waits for the keyboard
};

struct ProgramRequest {
  std::filesystem::path file;

  // What to record.
  std::vector<std::string> functions;
  std::vector<std::string> hidden_arguments;

  // How to build and run it.
  std::string flags;  ///< for the compiler, quoted as in a shell
  std::vector<std::string> arguments;
  bool shares_input = false;  ///< another program is to get the same standard input
  RunLimits limits;
};

/// What is known of a program from its text.
struct ProgramFacts {
  std::vector<std::string> functions;   ///< all that it defines
  std::vector<std::string> parameters;  ///< of those that are traced
  std::vector<std::string> matched;     ///< the options that had an effect, as "--function fib"
  std::vector<std::string> notes;       ///< a sentence for each thing that cannot be traced
  bool traces_anything = false;
  bool may_recurse = false;  ///< running it could show, or tell of, some recursion
};

/// Sees the facts once, as soon as they are known, and may refuse the program by throwing.
using Vetting = std::function<void(const ProgramFacts&)>;

struct Captured {
  Run run;
  /// A sentence for each thing that the run does not show faithfully.
  std::vector<std::string> notes;
};

}  // namespace unfold
