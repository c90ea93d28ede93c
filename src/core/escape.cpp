#include "unfold/core/escape.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "unfold/core/byte_escapes.hpp"
#include "unfold/core/direction.hpp"

namespace unfold {
namespace {

/// The whole characters in the first `bytes` bytes of a longer text.
std::string_view start_of(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && (text[bytes] & 0xC0) == 0x80) --bytes;
  return text.substr(0, bytes);
}

}  // namespace

std::string json_string(std::string_view utf8) {
  static const ByteEscapes spellings = [] {
    ByteEscapes table = {{'"', "\\\""}, {'\\', "\\\\"}, {'<', "\\u003c"}};
    for (char control = 0; control < ' '; ++control)
      table.set(control, fmt::format("\\u{:04x}", +control));
    table.set('\n', "\\n");
    return table;
  }();
  std::string json = "\"";
  spellings.append(utf8, json);
  json += '"';
  return json;
}

std::string xml_text(std::string_view text) {
  static const ByteEscapes spell = {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}};
  return spell(text);
}

std::string dot_text(std::string_view text) {
  static const ByteEscapes spell = {{'"', "\\\""}, {'\\', "\\\\"}, {'&', "&amp;"}};
  // Graphviz fails from 16,382 bytes in a label, which may hold two texts, spelled five times as
  // long.
  constexpr std::size_t longest = 1'500;
  if (text.size() <= longest) return spell(in_written_order(text));
  return spell(in_written_order(start_of(text, longest))) + "…";
}

std::string markdown_text(std::string_view text) {
  static const ByteEscapes spell = [] {
    ByteEscapes table = {};
    for (const char mark : std::string_view("\\`*_[]<>|&$~#"))
      table.set(mark, std::string{'\\', mark});
    return table;
  }();
  return spell(text);
}

std::string csv_field(std::string_view text) {
  static const ByteEscapes spell = {{'"', "\"\""}};
  const std::size_t start = text.find_first_not_of(' ');
  const bool formula = start < text.size() && std::string_view("=+-@").contains(text[start]);
  const bool in_marks = std::ranges::any_of(
      text, [](char byte) { return byte == ',' || byte == ';' || byte == '"'; });
  std::string field = in_marks ? "\"" : "";
  if (formula) field += '\'';
  spell.append(text, field);
  if (in_marks) field += '"';
  return field;
}

}  // namespace unfold
