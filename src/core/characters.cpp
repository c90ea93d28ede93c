#include "unfold/core/characters.hpp"

#include <boost/locale/utf.hpp>
#include <boost/spirit/home/support/char_encoding/unicode/query.hpp>
#include <fmt/format.h>

namespace unfold {
namespace {

namespace ucd = boost::spirit::ucd;

bool has_no_width(char32_t code) {
  switch (ucd::get_category(code)) {
    case ucd::properties::nonspacing_mark:
    case ucd::properties::enclosing_mark: return true;
    case ucd::properties::format: return code != U'\u00AD';
    case ucd::properties::other_letter: return code >= 0x1160 && code < 0x1200;  // Hangul's endings
    default: return ucd::is_default_ignorable_code_point(code);
  }
}

/// Those that fmt does not count as wide.
bool is_further_emoji(char32_t code) {
  return std::u32string_view(U"⚡⚪⚫✅✨❌❓❗⬛⬜⭐⭕").find(code) != std::u32string_view::npos ||
         (code >= 0x1F680 && code < 0x1F700) || (code >= 0x1F7E0 && code < 0x1F800) ||
         (code >= 0x1FA70 && code < 0x1FB00);
}

}  // namespace

Character first_character(std::string_view text) {
  const char* end = text.data();
  const char32_t code = boost::locale::utf::utf_traits<char>::decode(end, end + text.size());
  if (!boost::locale::utf::is_valid_codepoint(code)) return {U'\uFFFD', text.substr(0, 1)};
  return {code, {text.data(), end}};
}

int columns_of(const Character& character) {
  if (has_no_width(character.code)) return 0;
  if (character.code < 0x1100 || character.code == U'\uFFFD') return 1;
  if (is_further_emoji(character.code)) return 2;
  // A wide character fills two columns without padding.
  return fmt::formatted_size("{:2}", character.bytes) == character.bytes.size() ? 2 : 1;
}

bool is_capital(char32_t code) { return ucd::is_uppercase(code); }

}  // namespace unfold
