#pragma once

#include <cstdint>
#include <filesystem>

namespace unfold {

/// Unpacks a zip into an empty folder, as plain files: never as links. Throws BadFiles for one that
/// is damaged, has a path that leads out of the folder, or unpacks to more than `most_bytes`.
void unpack_zip(const std::filesystem::path& zip, const std::filesystem::path& folder,
                std::uint64_t most_bytes);

}  // namespace unfold
