// The library headers at the top of a C++ file take most of the time of compiling it, so they are
// compiled once and kept.
#pragma once

#include "unfold/languages/c/toolchain.hpp"

namespace unfold::capture {

struct Prelude {
  std::shared_ptr<const std::filesystem::path> folder;  ///< null if there is none
  Words for_preprocessor;  ///< these flags must come before any other -include
  Words for_instrumenter;
};

/// The prelude for a file with this text. Making one costs as much as two compiles, so in
/// marking that waits until a second hand-in wants it.
Prelude prelude_for(std::string_view text, const Toolchain& tools, const ProgramRequest& request);

}  // namespace unfold::capture
