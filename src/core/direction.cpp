#include "unfold/core/direction.hpp"

#include <algorithm>

#include "unfold/core/characters.hpp"

namespace unfold {
namespace {

constexpr std::string_view left_to_right_mark = "\u200E";

bool runs_leftwards(char32_t code) {
  return (code >= 0x590 && code <= 0x8FF) || (code >= 0xFB1D && code <= 0xFDFF) ||
         (code >= 0xFE70 && code <= 0xFEFC);
}

}  // namespace

std::string in_written_order(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
    return std::string(text);
  }
  std::string ordered;
  std::size_t name_end = 0;  // A name may have several words, and a number.
  for_each_character(text, [&](char32_t code, std::string_view character) {
    const bool in_name = runs_leftwards(code) || (name_end > 0 && code >= '0' && code <= '9');
    if (name_end > 0 && !in_name && code != ' ') {
      if (character != left_to_right_mark) ordered.insert(name_end, left_to_right_mark);
      name_end = 0;
    }
    ordered += character;
    if (in_name) name_end = ordered.size();
  });
  return ordered;
}

}  // namespace unfold
