// The calls that only Linux has. A port to another POSIX system replaces platform.cpp.
#pragma once

#include <filesystem>

namespace unfold {

/// Asks for a larger pipe buffer, which nearly halves the time through a pipe. Harmless on a file.
void widen_pipe(int descriptor);

/// The running program's own file.
std::filesystem::path own_executable();

}  // namespace unfold
