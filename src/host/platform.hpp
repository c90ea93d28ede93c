// The calls that only Linux has. A port to another POSIX system replaces platform.cpp, usage.cpp
// and the confinement.
#pragma once

#include <cstdint>
#include <filesystem>
#include <utility>

#include "unfold/host/descriptor.hpp"

namespace unfold {

/// Asks for a larger pipe buffer, which nearly halves the time through a pipe. Harmless on a file.
void widen_pipe(int descriptor);

/// Sets aside room for a file to grow into, which makes writing it quicker. Truncating the file
/// gives back what was not used.
void reserve_room(int descriptor, std::uint64_t bytes);

/// The running program's own file.
std::filesystem::path own_executable();

/// A file that has no name and lives in memory, ready to be read from its start. Nobody can make it
/// shorter, so it is safe to map.
Descriptor memory_file(std::string_view bytes = {});

/// The reading end, and the writing end. Neither is inherited unless it is redirected.
std::pair<Descriptor, Descriptor> make_pipe();

/// Whether a read would return at once, with bytes or at the end. Waits so long for that.
bool is_ready(int descriptor, int milliseconds = 0);

/// Has the kernel kill this process when the thread that started it ends.
void end_with_parent();

/// Keeps every descriptor above standard error from the next program that this process becomes.
bool withhold_descriptors();

/// Makes a forked process one of its own, with this name in `ps`, and with `input` as its standard
/// input and only descriptor.
void detach(const char* name, int input);

}  // namespace unfold
