#pragma once

#include <string_view>

#include <glib.h>

namespace unfold {

/// Calls `visit(code, bytes)` for each character. A bad byte has the code U+FFFD.
template <typename Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    gunichar code = static_cast<unsigned char>(text[0]);
    if (code >= 0x80) code = g_utf8_get_char_validated(text.data(), std::ssize(text));
    const bool valid = code <= 0x10FFFF;
    const int length = code < 0x80 || !valid ? 1 : g_unichar_to_utf8(code, nullptr);
    visit(valid ? code : 0xFFFD, text.substr(0, length));
    text.remove_prefix(length);
  }
}

}  // namespace unfold
