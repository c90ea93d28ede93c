#pragma once

#include "unfold/languages/execution.hpp"

namespace unfold::capture {

inline Words operator+(Words left, const Words& right) {
  left.append_range(right);
  return left;
}

struct Sources {
  const std::filesystem::path& file;
  const std::string& text;
  bool is_converted;  ///< so the file itself is of no use to a compiler
  const Paths& companions;
};

/// The user's compiler and flags, and the files that they may read for them.
struct Toolchain {
  Toolchain(const Sources& sources, const ProgramRequest& request);

  /// As `-x` takes it.
  const char* language() const { return is_c ? "c" : "c++"; }

  bool is_c;
  Words command;
  Words flags;
  Words other_sources;
  std::filesystem::path instrumenter;
  std::filesystem::path runtime;
  Paths installed;  ///< the compiler's own files, and ours
  Paths headers;    ///< the user's own, that the sources include
  Paths readable;   ///< all those, and the other files that belong to the program
  Paths libraries;  ///< what the program may need to load
};

}  // namespace unfold::capture
