// What must not outlive the program, even when a signal ends it.
#pragma once

#include <filesystem>

#include <sys/types.h>

namespace unfold {

/// Makes Ctrl-C and its like clean up first, and a closed pipe or a full quota an ordinary failed
/// write. For a program's `main` to call.
void handle_signals();

/// Removes a file or folder on destruction. After a signal, a folder inside it goes only if it has
/// a TemporaryPath of its own.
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
