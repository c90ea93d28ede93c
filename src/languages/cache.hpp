// Work that is the same for many programs, kept between runs in ~/.cache/unfold. It is private to
// the user and bounded, and no confined program is ever allowed to write there.
#pragma once

#include <functional>

#include "unfold/host/confinement.hpp"

namespace unfold {

/// Fills an empty folder, from nothing that a student wrote. Returns the files and folders that the
/// result depends on, or nothing if it failed.
using CacheFiller = std::function<std::optional<Paths>(const std::filesystem::path& folder)>;

/// The folder for `key`, filled anew if it is missing or what it depends on has changed. It stays
/// in place while the result lasts. Null if there can be no cache, or `fill` fails or is empty.
std::shared_ptr<const std::filesystem::path> cached_folder(std::string_view key,
                                                           const CacheFiller& fill);

}  // namespace unfold
