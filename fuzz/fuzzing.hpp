// Each fuzzer defines `fuzz`. An Error is a refusal, and so no finding; any other exception is one.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <string_view>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/host/cleanup.hpp"

namespace unfold {

void fuzz(std::string_view bytes);

inline void require(bool condition) {
  if (!condition) std::abort();
}

/// A temporary file that holds the bytes until the next call.
inline std::filesystem::path file_of(std::string_view bytes) {
  static const TemporaryPath folder = TemporaryPath::folder();
  std::filesystem::path path = folder.path() / "input";
  std::filesystem::remove(path);
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

}  // namespace unfold
