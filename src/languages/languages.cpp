#include "unfold/languages/languages.hpp"

#include <map>

#include "unfold/languages/c/compiled_program.hpp"
#include "unfold/languages/scripted_program.hpp"

namespace unfold {

std::unique_ptr<BuiltProgram> build_program(const ProgramRequest& request) {
  static const std::map<std::string_view, decltype(&build_program)> builders = {
      {"c", build_c_or_cpp}, {"python", build_python}, {"java", build_java}};
  return builders.at(source_language(request.file))(request);
}

Captured Languages::trace(const ProgramRequest& request, const Vetting& vet) {
  const std::unique_ptr<BuiltProgram> program = build_program(request);
  const std::optional<Inventory> known = program->inventory();
  if (known) vet(*known);
  if (!input_) input_ = ProgramInput::ours(request.shares_input);
  Captured captured = program->run(request.arguments, *input_);
  if (!known && captured.is_traced) vet(captured.inventory);
  return captured;
}

}  // namespace unfold
