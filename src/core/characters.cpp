#include "unfold/core/characters.hpp"

#include <boost/locale/utf.hpp>
#include <boost/spirit/home/support/char_encoding/unicode/query.hpp>
#include <fmt/format.h>

namespace unfold {
namespace {

bool has_no_width(char32_t code) {
  using Category = boost::spirit::ucd::properties::category;
  const Category category = boost::spirit::ucd::get_category(code);
  const bool ends_hangul_syllable = code >= 0x1160 && code < 0x1200;
  return category == Category::nonspacing_mark || category == Category::enclosing_mark ||
         (category == Category::format && code != U'\u00AD') || ends_hangul_syllable;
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
  // A wide character fills two columns without padding.
  return fmt::formatted_size("{:2}", character.bytes) == character.bytes.size() ? 2 : 1;
}

bool is_capital(char32_t code) {
  return boost::spirit::ucd::get_category(code) == boost::spirit::ucd::properties::uppercase_letter;
}

}  // namespace unfold
