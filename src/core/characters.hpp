#pragma once

#include <string_view>

namespace unfold {

struct Character {
  char32_t code;  ///< U+FFFD for a bad byte
  std::string_view bytes;
};

/// The text, in UTF-8, must not be empty.
Character first_character(std::string_view text);

/// The columns that a character takes in a fixed-width font: 0, 1 or 2.
int columns_of(const Character& character);
bool is_capital(char32_t code);

/// Calls `visit(code, bytes)` for each character.
template <typename Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const char32_t byte = static_cast<unsigned char>(text[0]);
    const Character next = byte < 0x80 ? Character{byte, {text.data(), 1}} : first_character(text);
    visit(next.code, next.bytes);
    text.remove_prefix(next.bytes.size());
  }
}

}  // namespace unfold
