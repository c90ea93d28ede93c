#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    unfold::fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const unfold::Error& refusal) {
    unfold::require(unfold::is_printable(refusal.what()));
  }
  return 0;
}
