#pragma once

#include "unfold/languages/c/toolchain.hpp"

namespace unfold::capture {

/// A source as the compiler is to see it.
struct Adapted {
  std::filesystem::path
      file;  ///< the user's own, or a copy that has its name and finds its headers
  std::string text;
  Words flags;  ///< which find the headers
};

/// Allows for an encoding, for code that was written on Windows, and for a call in place of `main`.
/// What that needs is written into `folder`.
Adapted adapted(const Sources& sources, const Toolchain& tools, const ProgramRequest& request,
                const std::filesystem::path& folder);

}  // namespace unfold::capture
