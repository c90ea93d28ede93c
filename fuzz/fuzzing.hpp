// Each fuzzer defines `fuzz`. An Error is a refusal, and so no finding; any other exception is one.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "unfold/core/error.hpp"
#include "unfold/core/reader.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold {

void fuzz(std::string_view bytes);

inline void require(bool condition) {
  if (!condition) std::abort();
}

}  // namespace unfold
