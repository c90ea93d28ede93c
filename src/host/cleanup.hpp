// What must not outlive the program, even when it is killed.
#pragma once

#include <csignal>
#include <filesystem>

#include <sys/types.h>

namespace unfold {

/// Makes Ctrl-C and its like clean up first, and a closed pipe or a full quota an ordinary failed
/// write, and lets us learn how our children end. For a program's `main` to call.
void handle_signals();

/// Holds back this thread's signals for as long as it lasts.
class BlockedSignals {
 public:
  BlockedSignals();
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals();

 private:
  sigset_t before_{};
};

/// Removes a file on destruction, or a folder that `folder` has made.
class TemporaryPath {
 public:
  explicit TemporaryPath(std::filesystem::path path);
  TemporaryPath(const TemporaryPath&) = delete;
  TemporaryPath& operator=(const TemporaryPath&) = delete;
  ~TemporaryPath();

  /// A new private folder among the system's temporary files.
  static TemporaryPath folder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Kills a process group on destruction.
class TemporaryGroup {
 public:
  explicit TemporaryGroup(pid_t leader);
  TemporaryGroup(const TemporaryGroup&) = delete;
  TemporaryGroup& operator=(const TemporaryGroup&) = delete;
  ~TemporaryGroup();

 private:
  pid_t leader_;
};

}  // namespace unfold
