#pragma once

#include <optional>
#include <string>
#include <vector>

#include "unfold/host/cleanup.hpp"

namespace unfold {

/// Another program, in a process group of its own that ends with this object. No shell is involved.
class Process {
 public:
  /// The child's descriptor `theirs` is a copy of `ours`.
  struct Redirection {
    int ours;
    int theirs;
  };

  /// Looks `command[0]` up on the PATH. `environment` adds NAME=value settings.
  Process(const std::vector<std::string>& command, const std::vector<Redirection>& redirections,
          const std::vector<std::string>& environment = {});
  ~Process();

  pid_t id() const { return id_; }
  /// The exit status, or minus the number of the signal that ended it.
  int wait();

 private:
  pid_t id_ = 0;
  std::optional<TemporaryGroup> group_;
};

struct Finished {
  int status;  ///< as from Process::wait
  std::string output;
  std::string errors;
};

/// Runs a program to its end, with `input` as its standard input.
Finished run_tool(const std::vector<std::string>& command, std::string_view input = {},
                  const std::vector<std::string>& environment = {});

}  // namespace unfold
