// The calls that only Linux has.
#pragma once

#include <cstdint>

#include <sys/types.h>

#include "unfold/base/descriptor.hpp"

namespace unfold {

/// An empty file that has no name and lives in memory.
Descriptor memory_file();

/// The reading end, and the writing end. Neither is inherited unless it is redirected.
std::pair<Descriptor, Descriptor> make_pipe();

/// Whether a child is blocked in reading its standard input.
bool awaits_input(pid_t process);

std::uint64_t resident_bytes(pid_t process);

}  // namespace unfold
