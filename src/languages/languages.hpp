#pragma once

#include <optional>

#include "unfold/app/program.hpp"
#include "unfold/languages/c/program_input.hpp"

namespace unfold {

/// Traces each program in its own language. They read our standard input.
class Languages {
 public:
  Captured trace(const ProgramRequest& request, const Vetting& vet);

 private:
  std::optional<ProgramInput> input_;
};

}  // namespace unfold
