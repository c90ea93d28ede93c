#include "unfold/core/event.hpp"

#include "unfold/core/words.hpp"

namespace unfold {

std::string Leaf::text(const Count& number) const {
  return shows_number() ? joined(split(pattern, number_mark), number.text()) : std::string(pattern);
}

std::string Leaf::caption(const Count& number) const {
  return numbered && !shows_number() ? fmt::format("{}. {}", number, pattern) : text(number);
}

}  // namespace unfold
