#include "unfold/core/unicode.hpp"

#include <algorithm>
#include <iterator>

#include <boost/locale/utf.hpp>

#include "unfold/core/characters.hpp"
#include "unfold/core/error.hpp"

namespace unfold {
namespace {

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

/// Also U+FFFE and U+FFFF, which XML forbids.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF;
}

std::string escaped_control(char32_t code) {
  switch (code) {
    case '\n': return "\\n";
    case '\r': return "\\r";
    case '\t': return "\\t";
    default: return fmt::format("\\x{:02x}", static_cast<int>(code));
  }
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  bool valid = true;
  for_each_character(bytes, [&](char32_t code, std::string_view character) {
    if (code == 0xFFFD && character.size() == 1) valid = false;
  });
  return valid;
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  for_each_character(bytes, [&](char32_t code, std::string_view character) {
    text += code == 0xFFFD ? "\uFFFD" : character;
  });
  return text;
}

bool is_printable(std::string_view bytes) {
  return is_plain_ascii(bytes) || printable(bytes) == bytes;
}

std::string printable(std::string_view bytes) {
  if (is_plain_ascii(bytes)) return std::string(bytes);
  std::string text;
  for_each_character(bytes, [&](char32_t code, std::string_view character) {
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
  for_each_character(
      text, [&](char32_t code, std::string_view bytes) { width += columns_of({code, bytes}); });
  return width;
}

std::string shortened(std::string_view text, int width) {
  if (display_width(text) <= width) return std::string(text);
  std::string start;
  for_each_character(text, [&](char32_t code, std::string_view character) {
    width -= columns_of({code, character});
    if (width > 0) start += character;
  });
  return start + "…";
}

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string from_utf16(std::string_view bytes, std::size_t* used) {
  namespace utf = boost::locale::utf;
  const int high = bytes.starts_with("\xFE") ? 0 : 1;
  const auto byte = [&](std::size_t place) { return static_cast<unsigned char>(bytes[place]); };
  std::u16string units;
  for (std::size_t place = 2; place + 1 < bytes.size(); place += 2) {
    units += static_cast<char16_t>(byte(place + high) << 8 | byte(place + 1 - high));
  }
  std::string text;
  std::size_t taken = 2;
  utf::code_point code = 0;
  for (auto unit = units.begin(); unit != units.end();) {
    code = utf::utf_traits<char16_t>::decode(unit, units.end());
    if (!utf::is_valid_codepoint(code)) break;
    utf::utf_traits<char>::encode(code, std::back_inserter(text));
    taken = 2 + 2 * (unit - units.begin());
  }
  if (code == utf::illegal || (used == nullptr && taken < bytes.size())) {
    fail("the file starts as UTF-16 but is damaged; save it again as UTF-8");
  }
  if (used != nullptr) *used = taken;
  return text;
}

std::string decoded(std::string bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return is_utf16(bytes) ? from_utf16(bytes) : std::move(bytes);
}

}  // namespace unfold
