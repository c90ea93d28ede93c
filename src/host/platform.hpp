// The calls that only Linux has. A port to another POSIX system replaces platform.cpp.
#pragma once

#include <cstdint>
#include <filesystem>
#include <utility>

#include <sys/types.h>

#include "unfold/host/descriptor.hpp"

namespace unfold {

/// Asks for a larger pipe buffer, which nearly halves the time through a pipe. Harmless on a file.
void widen_pipe(int descriptor);

/// Sets aside room for a file to grow into, which makes writing it quicker. Truncating the file
/// gives back what was not used.
void reserve_room(int descriptor, std::uint64_t bytes);

/// Removes the files directly in a folder. Safe in a signal handler, as readdir is not.
void remove_files_in(const char* folder);

/// The running program's own file.
std::filesystem::path own_executable();

/// An empty file that has no name and lives in memory.
Descriptor memory_file();

/// The reading end, and the writing end. Neither is inherited unless it is redirected.
std::pair<Descriptor, Descriptor> make_pipe();

/// Whether a child is blocked in reading its standard input.
bool awaits_input(pid_t process);

std::uint64_t resident_bytes(pid_t process);

}  // namespace unfold
