#pragma once

#include <optional>

#include "unfold/languages/built_program.hpp"

namespace unfold {

/// Of a source file. Throws CompileError if the program is at fault.
std::unique_ptr<BuiltProgram> build_program(const ProgramRequest& request);

/// Traces each program in its own language. They read our standard input.
class Languages {
 public:
  Captured trace(const ProgramRequest& request, const Vetting& vet);

 private:
  std::optional<ProgramInput> input_;
};

}  // namespace unfold
