// Keeps a program that we do not trust away from the user's files, processes and network.
#pragma once

#include <filesystem>
#include <vector>

#include "unfold/host/descriptor.hpp"
#include "unfold/host/system_calls.hpp"

namespace unfold {

using Paths = std::vector<std::filesystem::path>;

/// Whether the kernel has Landlock and seccomp, and lets us use them.
bool can_confine();

/// Allows the system's programs and libraries, and these files and folders. Missing ones are
/// left out.
class Confinement {
 public:
  Confinement(const Paths& readable, const Paths& writable);

  /// Confines this thread and all that it starts, for good. Safe between vfork and exec. Returns
  /// whether it succeeded.
  bool enter() const noexcept;

 private:
  void allow(const std::filesystem::path& path, std::uint64_t rights) const;

  const SystemCallFilter& filter_;
  Descriptor rules_;
};

/// What a compiler or an interpreter needs to read if it is not the system's own: the program
/// itself, and the folders such as `lib` that lie beside its `bin`. Nothing, if it is not found.
Paths installation_of(const std::string& program);

}  // namespace unfold
