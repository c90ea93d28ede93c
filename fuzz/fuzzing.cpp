#include "fuzzing.hpp"

#include <algorithm>

#include "unfold/core/words.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    unfold::fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const unfold::Error& refusal) {
    unfold::require(std::ranges::all_of(unfold::split(refusal.what(), '\n'), unfold::is_printable));
  }
  return 0;
}
