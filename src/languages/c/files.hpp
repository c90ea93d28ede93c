#pragma once

#include <filesystem>

#include "unfold/host/descriptor.hpp"

namespace unfold::capture {

/// For files in our own temporary folder, which need none of Output's care.
Descriptor create_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether a read would return at once, with bytes or at the end.
bool is_ready(int descriptor);

}  // namespace unfold::capture
