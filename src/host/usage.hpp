// What a running program is using, as Linux tells it in /proc.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <vector>

#include <sys/types.h>

namespace unfold {

struct Usage {
  std::vector<pid_t> processes;     ///< those that have not ended
  std::chrono::milliseconds cpu{};  ///< with that of the children that they have waited for
  std::uint64_t memory = 0;
  std::uint64_t threads = 0;
};

Usage usage_of_group(pid_t leader);

/// Whether any of its threads is running, or would be on a machine that was less busy.
bool is_busy(pid_t process);

/// Whether it is blocked in reading its standard input.
bool awaits_input(pid_t process);

/// The bytes in a folder, and in the files that the processes have removed from it but hold open.
/// Each file counts for at least a block.
std::uint64_t bytes_held(const std::filesystem::path& folder, const std::vector<pid_t>& processes);

/// The memory that a file in memory really takes.
std::uint64_t bytes_taken(int descriptor);

}  // namespace unfold
