// The calls that only Linux has. A port to another POSIX system replaces platform.cpp.
#pragma once

#include <cstdint>
#include <filesystem>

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

}  // namespace unfold
