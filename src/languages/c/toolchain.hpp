#pragma once

#include "unfold/languages/execution.hpp"

namespace unfold::capture {

inline Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

/// The user's compiler and flags, and the files that they may read for them.
struct Toolchain {
  Toolchain(const std::filesystem::path& source, const ProgramRequest& request);

  /// Allows the headers that a file includes in quotes, and theirs in turn.
  void admit_headers(const std::filesystem::path& file, std::string_view text);

  /// As `-x` takes it.
  const char* language() const { return is_c ? "c" : "c++"; }

  bool is_c;
  Words command;
  Words flags;
  Words other_sources;
  std::filesystem::path instrumenter;
  std::filesystem::path runtime;
  Paths installed;  ///< the compiler's own files, and ours
  Paths users;      ///< the user's files
  Paths admitted;   ///< the headers among them
  Paths libraries;  ///< what the program may need to load
};

}  // namespace unfold::capture
