#include "unfold/languages/languages.hpp"

#include "unfold/languages/c/compiled_program.hpp"

namespace unfold {

Captured Languages::trace(const ProgramRequest& request, const Vetting& vet) {
  if (!input_) input_.emplace(request.shares_input);
  const CompiledProgram program(request.file, request);
  vet(program.facts());
  return program.run(request.arguments, *input_, request.limits);
}

}  // namespace unfold
