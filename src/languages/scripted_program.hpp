#pragma once

#include <span>

#include "unfold/languages/built_program.hpp"

namespace unfold {

/// A file of a recorder, which ships inside Unfold.
struct RecorderFile {
  std::string_view name;
  std::string_view text;
};

/// A program whose recorder is written in its own language, adds the probes as it starts, and
/// writes a text log.
class ScriptedProgram : public BuiltProgram {
 protected:
  explicit ScriptedProgram(const ProgramRequest& request);

  /// Gives the folder of the recorder, which is built only once for each `runtime`, a file. `build`
  /// is given that folder and the recorder's sources in it.
  std::filesystem::path install(
      std::span<const RecorderFile> files, const std::filesystem::path& runtime,
      const std::function<void(const std::filesystem::path&, const Words&)>& build);

  /// What starts the recorder, and what that needs to read.
  Task start_;

 private:
  Task task(bool is_keyboard) const override;
  Recording read(const Execution& execution, ProgramText text) const override;

  std::shared_ptr<const std::filesystem::path> cached_;
};

std::unique_ptr<BuiltProgram> build_python(const ProgramRequest& request);
std::unique_ptr<BuiltProgram> build_java(const ProgramRequest& request);

}  // namespace unfold
