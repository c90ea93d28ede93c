#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "unfold/host/cleanup.hpp"

namespace unfold {

class Confinement;

using Words = std::vector<std::string>;

/// The full path of a program, from the PATH if need be; or nothing.
std::filesystem::path find_program(const std::string& name);

/// Our own environment, as NAME=value settings.
Words own_environment();

/// How to start a program. No shell is involved.
struct Launch {
  /// The child's descriptor `theirs` is a copy of `ours`.
  struct Redirection {
    int ours;
    int theirs;
  };
  /// One of setrlimit's. It is set as near to `value` as our own hard limit allows.
  struct Limit {
    int resource;
    std::uint64_t value;
  };

  Words command;
  Words environment;  ///< the whole of it; of two settings of a name, the later counts
  std::vector<Redirection> redirections;
  std::vector<Limit> limits;
  std::filesystem::path folder;  ///< ours, if empty
  const Confinement* confinement = nullptr;
};

/// Another program, in a process group of its own that ends with this object, or with us.
class Process {
 public:
  explicit Process(const Launch& launch);
  ~Process();

  pid_t id() const { return id_; }
  /// The exit status, or minus the number of the signal that ended it. What is left of its group
  /// is killed.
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

/// Runs a program that we trust to its end, with `input` as its standard input. `environment` adds
/// to ours.
Finished run_tool(const Words& command, std::string_view input = {}, const Words& environment = {});

}  // namespace unfold
