#include "unfold/core/direction.hpp"

#include <algorithm>

#include "unfold/core/characters.hpp"

namespace unfold {
namespace {

bool runs_leftwards(char32_t code) {
  return (code >= 0x590 && code <= 0x8FF) || (code >= 0xFB1D && code <= 0xFDFF) ||
         (code >= 0xFE70 && code <= 0xFEFC);
}

}  // namespace

std::string in_written_order(std::string_view text) {
  constexpr std::string_view mark = "\u200E";
  if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
    return std::string(text);
  }
  std::string changed;
  std::size_t copied = 0;
  std::string_view name;  // It may have several words, and numbers.
  const auto end_name = [&] {
    if (name.empty()) return;
    const auto start = static_cast<std::size_t>(name.data() - text.data());
    changed.append(text.substr(copied, start - copied)).append(mark).append(name).append(mark);
    copied = start + name.size();
    name = {};
  };
  for_each_character(text, [&](char32_t code, std::string_view character) {
    if (runs_leftwards(code) || (!name.empty() && code >= '0' && code <= '9')) {
      name = {name.empty() ? character.begin() : name.begin(), character.end()};
    } else if (code != ' ') {
      end_name();
    }
  });
  end_name();
  return changed.append(text.substr(copied));
}

}  // namespace unfold
