// Traces a C or C++ program without changing its file: see docs/programs.md.
#pragma once

#include <filesystem>
#include <memory>

#include "unfold/app/program.hpp"
#include "unfold/languages/c/program_input.hpp"

namespace unfold {

/// A temporary build of a source file, with probes in its recursive functions.
class CompiledProgram {
 public:
  /// Uses $CC or $CXX. If the file does not compile, the Error has the compiler's messages.
  CompiledProgram(const std::filesystem::path& source, const ProgramRequest& options);
  ~CompiledProgram();

  ProgramFacts facts() const;

  Captured run(const std::vector<std::string>& arguments, ProgramInput& input,
               const RunLimits& limits) const;

 private:
  struct Build;
  std::unique_ptr<Build> build_;
};

}  // namespace unfold
