#include "unfold/languages/c/compiled_program.hpp"

#include <algorithm>

#include "unfold/languages/c/compiler.hpp"
#include "unfold/languages/c/recording.hpp"
#include "unfold/languages/c/runtime/event_log.hpp"

namespace unfold {
namespace {

class CompiledProgram : public BuiltProgram {
 public:
  explicit CompiledProgram(const ProgramRequest& asked)
      : BuiltProgram(asked),
        compiled_(
            capture::compile({source(), text(), is_converted(), companions()}, asked, folder())) {
    for (const std::string& note : compiled_.plan.notes) add_note(note);
  }

  std::optional<Inventory> inventory() const override {
    if (!compiled_.is_traced) return std::nullopt;
    const capture::Plan& plan = compiled_.plan;
    Inventory names{.functions = plan.defined,
                    .matched = plan.matched,
                    .obstacles = plan.notes,
                    .traces_anything = false,
                    .may_recurse = !plan.functions.empty()};
    for (const capture::Probed& function : plan.functions) {
      names.parameters.append_range(function.parameters);
      if (function.role != capture::Probed::Role::watched) names.traces_anything = true;
    }
    return names;
  }

 private:
  Task task(bool is_keyboard) const override {
    const RunLimits& limits = request().limits;
    const capture::LogHeader header{log_capacity(), limits.calls,
                                    limits.output_megabytes * megabyte, limits.depth, is_keyboard};
    Task run{.command = {compiled_.executable},
             .readable = compiled_.libraries,
             .log_start = std::string(reinterpret_cast<const char*>(&header), sizeof header),
             .log_size = sizeof header + header.capacity};
    pass_on_folders("LD_LIBRARY_PATH", run);
    return run;
  }

  Recording read(const Execution& execution, ProgramText shown) const override {
    Recording recording = capture::record_events(execution, compiled_.plan, std::move(shown));
    recording.is_traced = compiled_.is_traced;
    recording.inventory = inventory().value_or(Inventory{});
    return recording;
  }

  capture::Compiled compiled_;
};

}  // namespace

std::unique_ptr<BuiltProgram> build_c_or_cpp(const ProgramRequest& request) {
  return std::make_unique<CompiledProgram>(request);
}

}  // namespace unfold
