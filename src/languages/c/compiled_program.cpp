#include "unfold/languages/c/compiled_program.hpp"

#include "unfold/core/unicode.hpp"
#include "unfold/host/cleanup.hpp"
#include "unfold/host/input.hpp"
#include "unfold/languages/c/compiler.hpp"
#include "unfold/languages/c/diagnosis.hpp"

namespace unfold {
namespace {

constexpr std::size_t largest_source = 10'000'000;

std::string code_to_show(const std::string& bytes) {
  std::string code = decoded(bytes);
  std::erase(code, '\r');
  return valid_utf8(code);
}

}  // namespace

struct CompiledProgram::Build {
  TemporaryPath folder = TemporaryPath::folder();
  capture::Compiled compiled;
  std::string file;
  std::string code;
};

CompiledProgram::CompiledProgram(const std::filesystem::path& source, const ProgramRequest& options)
    : build_(std::make_unique<Build>()) {
  const std::string bytes = read_file(source, largest_source);
  build_->compiled = capture::compile(source, bytes, options, build_->folder.path());
  build_->file = source.filename();
  build_->code = code_to_show(bytes);
}

CompiledProgram::~CompiledProgram() = default;

ProgramFacts CompiledProgram::facts() const {
  const capture::Plan& plan = build_->compiled.plan;
  ProgramFacts facts{.functions = plan.defined,
                     .matched = plan.matched,
                     .notes = plan.notes,
                     .may_recurse = !plan.functions.empty()};
  for (const capture::Probed& function : plan.functions) {
    facts.parameters.insert(facts.parameters.end(), function.parameters.begin(),
                            function.parameters.end());
    if (function.role != capture::Probed::Role::watched) facts.traces_anything = true;
  }
  return facts;
}

Captured CompiledProgram::run(const std::vector<std::string>& arguments, ProgramInput& input,
                              const RunLimits& limits) const {
  const auto& [executable, plan] = build_->compiled;
  std::vector<std::string> command = {executable};
  command.insert(command.end(), arguments.begin(), arguments.end());
  const capture::Execution execution = capture::execute(command, input, limits);
  capture::Recording recording =
      capture::record_events(execution, plan, {build_->file, build_->code});
  recording.run.failure = capture::diagnose(execution, recording, plan, limits);
  return {recording.run, recording.notes};
}

}  // namespace unfold
