#include "fuzzing.hpp"
#include "unfold/hanoi/variant.hpp"

namespace unfold {

// A position that is accepted reads back the same from its own text.
void fuzz(std::string_view bytes) {
  Conventions conventions;
  conventions.set("pegs", std::array{"A,B,C", "1,2,3", "left,mid,right,far"}[bytes.size() % 3]);
  conventions.set("disk-one", bytes.size() % 2 == 0 ? "smallest" : "largest");
  Variant variant;
  variant.set("start", bytes, conventions);
  const std::string text = variant.get("start", conventions);
  if (text.empty()) return;
  try {
    Variant again;
    again.set("start", text, conventions);
    require(again == variant);
  } catch (const Error& refusal) {
    throw std::logic_error(refusal.what());
  }
}

}  // namespace unfold
