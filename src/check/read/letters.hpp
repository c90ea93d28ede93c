// Classes of characters, on bytes that need not be valid UTF-8.
#pragma once

#include <string_view>

#include "unfold/check/read/transcript.hpp"

namespace unfold::check {

/// The marks that end a sentence or an item of a list.
constexpr std::string_view stops = " ,.;)]}'\"";

constexpr bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
constexpr bool is_digit(char byte) {
  return (byte >= '0' && byte <= '9') || byte == Transcript::long_number;
}
constexpr char lowered(char byte) { return is_upper(byte) ? static_cast<char>(byte + 32) : byte; }
constexpr bool has_any(std::string_view text, std::string_view bytes) {
  return text.find_first_of(bytes) != std::string_view::npos;
}

/// The byte at a place, or 0 outside the text.
constexpr char byte_at(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

/// Whether the byte belongs to a letter of a script that puts spaces between its words: Latin,
/// Greek, Cyrillic and the others that take two bytes; and the accented ones that start with E1.
constexpr bool is_letter_at(std::string_view text, std::size_t at) {
  const char byte = byte_at(text, at);
  if (is_ascii(byte)) return is_upper(byte) || is_lower(byte);
  const auto starts_letter = [&](std::size_t start) {
    const auto first = static_cast<unsigned char>(byte_at(text, start));
    const bool is_lead = (first >= 0xC3 && first <= 0xDF) || first == 0xE1;
    return is_lead && (byte_at(text, start + 1) & 0xC0) == 0x80;
  };
  return starts_letter(at) || starts_letter(at - 1) || byte_at(text, at - 2) == '\xE1';
}

/// Whether the text has a letter of any script. Arrows, dashes and box characters start with E2.
constexpr bool has_words(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (is_letter_at(text, at) || (byte >= 0xE0 && byte <= 0xED && byte != 0xE2)) return true;
  }
  return false;
}

constexpr bool has_digits(std::string_view text) { return has_any(text, "0123456789\x1F"); }

/// The length of any "st" or "th" that ends a number here.
constexpr std::size_t ordinal_length(std::string_view text, std::size_t at) {
  const std::string_view suffix = text.substr(at, 2);
  const bool ordinal = suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th";
  return ordinal && !is_letter_at(text, at + 2) ? 2 : 0;
}

/// Where `literal` ends if it stands at this place, whatever its case and spaces; or else npos.
constexpr std::size_t match_literal(std::string_view text, std::size_t at,
                                    std::string_view literal) {
  for (const char wanted : literal) {
    if (wanted == ' ') continue;
    if (byte_at(text, at) == ' ') ++at;
    if (lowered(byte_at(text, at++)) != lowered(wanted)) return std::string_view::npos;
  }
  return at;
}

}  // namespace unfold::check
