#include "unfold/languages/c/compiled_program.hpp"

#include <algorithm>

#include <glib.h>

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
  const std::unique_ptr<gchar, decltype(&g_free)> valid(
      g_utf8_make_valid(code.data(), std::ssize(code)), g_free);
  return valid.get();
}

}  // namespace

struct CompiledProgram::Build {
  TemporaryPath folder = TemporaryPath::folder();
  capture::Compiled compiled;
  std::string file;
  std::string code;
};

CompiledProgram::CompiledProgram(const std::filesystem::path& source, const ProbeOptions& options)
    : build_(std::make_unique<Build>()) {
  const std::string bytes = read_file(source, largest_source);
  build_->compiled = capture::compile(source, bytes, options, build_->folder.path());
  build_->file = source.filename();
  build_->code = code_to_show(bytes);
}

CompiledProgram::~CompiledProgram() = default;

std::vector<std::string_view> CompiledProgram::functions() const {
  const std::vector<std::string>& defined = build_->compiled.plan.defined;
  return {defined.begin(), defined.end()};
}

std::vector<std::string_view> CompiledProgram::parameters() const {
  std::vector<std::string_view> names;
  for (const capture::Probed& function : build_->compiled.plan.functions) {
    names.insert(names.end(), function.parameters.begin(), function.parameters.end());
  }
  return names;
}

bool CompiledProgram::matched(const std::string& option) const {
  return std::ranges::count(build_->compiled.plan.matched, option) > 0;
}

bool CompiledProgram::traces_anything() const {
  return std::ranges::any_of(build_->compiled.plan.functions, [](const capture::Probed& function) {
    return function.role != capture::Probed::Role::watched;
  });
}

bool CompiledProgram::may_recurse() const { return !build_->compiled.plan.functions.empty(); }

const std::vector<std::string>& CompiledProgram::notes() const {
  return build_->compiled.plan.notes;
}

Captured CompiledProgram::run(const std::vector<std::string>& arguments, ProgramInput& input,
                              const RunLimits& limits) const {
  const auto& [executable, plan] = build_->compiled;
  std::vector<std::string> command = {executable};
  command.insert(command.end(), arguments.begin(), arguments.end());
  const capture::Execution execution = capture::execute(command, input, limits);
  const capture::Recording recording = capture::record_events(execution, plan);
  return {{.source = recording.tree,
           .file = build_->file,
           .code = build_->code,
           .failure = capture::diagnose(execution, recording, plan, limits)},
          recording.notes};
}

}  // namespace unfold
