#pragma once

#include <vector>

#include <linux/filter.h>

namespace unfold {

/// Allows only the system calls that touch a program's own memory, processes and open files, or
/// that Landlock guards. So there is no network, and no way out of the process group.
class SystemCallFilter {
 public:
  /// What this kernel's Landlock guards, beyond what its first version did.
  struct Guarded {
    bool signals;
    bool truncation;
  };

  explicit SystemCallFilter(Guarded guarded);

  /// Safe between vfork and exec. Returns whether it succeeded.
  bool install() const noexcept;

 private:
  std::vector<sock_filter> instructions_;
};

}  // namespace unfold
