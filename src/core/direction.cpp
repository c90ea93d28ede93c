#include "unfold/core/direction.hpp"

#include <algorithm>

#include "unfold/core/characters.hpp"

namespace unfold {
namespace {

bool runs_leftwards(char32_t code) {
  return (code >= 0x590 && code <= 0x8FF) || (code >= 0xFB1D && code <= 0xFDFF) ||
         (code >= 0xFE70 && code <= 0xFEFC);
}

bool is_ascii_digit(char32_t code) { return code >= '0' && code <= '9'; }

/// A name may have several words, and numbers.
std::string with_leftward_names(std::string_view text, std::string (*change)(std::string_view)) {
  if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
    return std::string(text);
  }
  std::string changed;
  std::size_t copied = 0;
  std::string_view name;
  const auto end_name = [&] {
    if (name.empty()) return;
    const auto start = static_cast<std::size_t>(name.data() - text.data());
    changed.append(text.substr(copied, start - copied)) += change(name);
    copied = start + name.size();
    name = {};
  };
  for_each_character(text, [&](char32_t code, std::string_view character) {
    if (runs_leftwards(code) || (!name.empty() && is_ascii_digit(code))) {
      name = {name.empty() ? character.begin() : name.begin(), character.end()};
    } else if (code != ' ') {
      end_name();
    }
  });
  end_name();
  return changed.append(text.substr(copied));
}

/// A number keeps its order, and a vowel sign stays after its letter.
std::string turned_round(std::string_view name) {
  std::string turned;
  std::size_t unit = 0;  // The length of what is first so far.
  for_each_character(name, [&](char32_t code, std::string_view character) {
    const bool continues = columns_of(first_character(character)) == 0 ||
                           (is_ascii_digit(code) && is_ascii_digit(turned[0]));
    if (!continues) unit = 0;
    turned.insert(unit, character);
    unit += character.size();
  });
  return turned;
}

}  // namespace

std::string in_written_order(std::string_view text) {
  return with_leftward_names(text,
                             [](std::string_view name) { return std::string(name) + "\u200E"; });
}

std::string in_visual_order(std::string_view text) {
  return with_leftward_names(text, turned_round);
}

}  // namespace unfold
