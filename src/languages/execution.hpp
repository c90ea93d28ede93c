// Runs a command that we do not trust, confined and within limits. Any thread may do so.
#pragma once

#include "unfold/app/program.hpp"
#include "unfold/host/confinement.hpp"
#include "unfold/host/process.hpp"
#include "unfold/host/scratch_file.hpp"
#include "unfold/languages/program_input.hpp"
#include "unfold/languages/recording.hpp"

namespace unfold {

struct Task {
  Words command;
  Words environment;  ///< added to a bare one if it is confined, or else to ours
  Paths readable;     ///< beside the system's own files; see `installation_of`
  std::string log_start;
  std::size_t log_size = 0;  ///< zeros follow its start, and take no memory until they are written

  std::filesystem::path scratch;  ///< the one folder that it may write in
  std::uint64_t bytes_given = 0;  ///< what is in it at the start, which does not count
  std::filesystem::path folder;   ///< where it starts; our own, if empty
  RunLimits limits;
  bool confined = true;  ///< if the kernel can
  bool shows_errors = false;
};

/// Gives the task one of our settings that is a list of folders, and lets it read them.
void pass_on_folders(const char* name, Task& task);

/// Holds what Remains shows.
struct Execution {
  Remains remains() const {
    return {log.view(), log.view().size(), output.view(), status, stop, was_reading};
  }

  Mapping log;
  Mapping output;
  std::string errors;  ///< the start of them, unless they were shown
  int status = 0;      ///< as from Process::wait
  Stop stop = Stop::none;
  bool was_reading = false;  ///< when it ran out of time
};

Execution execute(const Task& task, ProgramInput& input);

/// Runs a compiler or the like in our own folder, with the settings that find its parts, and with
/// limits that suit it. It may write only in `scratch`.
Finished run_build_step(const Words& command, const Paths& readable,
                        const std::filesystem::path& scratch, bool confined, ProgramInput input);

}  // namespace unfold
