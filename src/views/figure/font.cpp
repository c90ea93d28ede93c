#include "unfold/views/figure/font.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/characters.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

/// Thousandths of the font's size, for the characters from space to tilde.
using Widths = std::array<short, 95>;

constexpr Widths regular = {
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,  278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667,  611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278,  556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500,  500, 334, 260, 334, 584};
constexpr Widths bold = {
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584};

int width_of(char32_t code, std::string_view character, const Font& font) {
  if (font.face == Face::mono) return 602 * display_width(character);
  if (code >= ' ' && code <= '~') return (font.bold ? bold : regular)[code - ' '];
  const int columns = display_width(character);
  if (columns == 0) return 0;
  if (code == U'–' || code == U'−') return 584;
  const bool square = columns == 2 || code >= U'—';  // Long dashes, arrows and the like.
  return square ? 1000 : is_capital(code) ? 800 : 620;
}

/// The bytes at the start of `text` that fit `width`.
std::size_t fitting_length(std::string_view text, const Font& font, double width) {
  // No character that fits is left beyond this, unless it has no width.
  const auto enough = static_cast<std::size_t>(std::clamp(32 * width / font.size, 0.0, 1e9)) + 4;
  std::size_t length = 0;
  double room = width * 1000 / font.size + 0.01;
  for_each_character(text.substr(0, enough), [&](char32_t code, std::string_view character) {
    room -= width_of(code, character, font);
    if (room >= 0) length += character.size();
  });
  while (length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  return length;
}

}  // namespace

double text_width(std::string_view text, const Font& font) {
  long width = 0;
  for_each_character(text, [&](char32_t code, std::string_view character) {
    width += width_of(code, character, font);
  });
  return static_cast<double>(width) * font.size / 1000;
}

std::vector<std::string_view> wrapped(std::string_view text, const Font& font, double width) {
  std::vector<std::string_view> lines;
  do {
    std::size_t length = fitting_length(text, font, width);
    if (length < text.size()) {
      const std::size_t last_letter = text.find_last_not_of(' ', text.rfind(' ', length));
      if (last_letter < length) length = last_letter + 1;
      if (length == 0) length = first_character(text).bytes.size();
    }
    lines.push_back(text.substr(0, length));
    text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
  } while (!text.empty());
  return lines;
}

std::string shortened(std::string_view text, const Font& font, double width) {
  if (fitting_length(text, font, width) == text.size()) return std::string(text);
  const double room = width - text_width("…", font);
  return std::string(text.substr(0, fitting_length(text, font, room))) + "…";
}

}  // namespace unfold
