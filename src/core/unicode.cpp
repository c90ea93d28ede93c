#include "unfold/core/unicode.hpp"

#include <algorithm>
#include <memory>

#include "unfold/core/characters.hpp"
#include "unfold/core/error.hpp"

namespace unfold {
namespace {

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

/// Also U+FFFE and U+FFFF, which XML forbids.
bool is_control(gunichar code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF;
}

int columns_of(gunichar code) {
  if (g_unichar_iszerowidth(code) != 0) return 0;
  return g_unichar_iswide(code) != 0 ? 2 : 1;
}

std::string escaped_control(gunichar code) {
  switch (code) {
    case '\n': return "\\n";
    case '\r': return "\\r";
    case '\t': return "\\t";
    default: return fmt::format("\\x{:02x}", code);
  }
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  bool valid = true;
  for_each_character(bytes, [&](gunichar code, std::string_view character) {
    if (code == 0xFFFD && character.size() == 1) valid = false;
  });
  return valid;
}

bool is_printable(std::string_view bytes) {
  return is_plain_ascii(bytes) || printable(bytes) == bytes;
}

std::string printable(std::string_view bytes) {
  if (is_plain_ascii(bytes)) return std::string(bytes);
  std::string text;
  for_each_character(bytes, [&](gunichar code, std::string_view character) {
    if (is_control(code)) {
      text += escaped_control(code);
    } else {
      text += code == 0xFFFD ? "\uFFFD" : character;
    }
  });
  return text;
}

int display_width(std::string_view text) {
  if (is_plain_ascii(text)) return static_cast<int>(text.size());
  int width = 0;
  for_each_character(text, [&](gunichar code, std::string_view) { width += columns_of(code); });
  return width;
}

std::string shortened(std::string_view text, int width) {
  if (display_width(text) <= width) return std::string(text);
  std::string start;
  for_each_character(text, [&](gunichar code, std::string_view character) {
    width -= columns_of(code);
    if (width > 0) start += character;
  });
  return start + "…";
}

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string from_utf16(std::string_view bytes, std::size_t* used) {
  gsize length = 0;
  const std::unique_ptr<gchar, decltype(&g_free)> text(
      g_convert(bytes.data(), std::ssize(bytes), "UTF-8", "UTF-16", used, &length, nullptr),
      g_free);
  if (!text) fail("the file starts as UTF-16 but is damaged; save it again as UTF-8");
  return {text.get(), length};
}

std::string decoded(std::string bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return is_utf16(bytes) ? from_utf16(bytes) : std::move(bytes);
}

}  // namespace unfold
