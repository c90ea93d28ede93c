// The calls that only Linux has. A port to another POSIX system replaces platform.cpp.
#pragma once

#include <filesystem>

namespace unfold {

/// Asks for a larger pipe buffer, which nearly halves the time through a pipe. Harmless on a file.
void widen_pipe(int descriptor);

/// Removes the files directly in a folder. Safe in a signal handler, as readdir is not.
void remove_files_in(const char* folder);

/// The running program's own file.
std::filesystem::path own_executable();

}  // namespace unfold
