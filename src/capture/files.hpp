#pragma once

#include <filesystem>

#include "unfold/base/descriptor.hpp"

namespace unfold::capture {

/// For files in our own temporary folder, which need none of Output's care.
Descriptor create_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace unfold::capture
