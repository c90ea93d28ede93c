#include "unfold/base/escape.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"

namespace unfold {

std::string json_string(std::string_view utf8) {
  std::string json = "\"";
  for (const char letter : utf8) {
    if (letter == '"' || letter == '\\') {
      json += {'\\', letter};
    } else if (letter == '\n') {
      json += "\\n";
    } else if (static_cast<unsigned char>(letter) < ' ' || letter == '<') {
      json += fmt::format("\\u{:04x}", static_cast<int>(letter));
    } else {
      json += letter;
    }
  }
  return json += '"';
}

std::string xml_text(std::string_view text) {
  std::string xml;
  for (const char letter : text) {
    switch (letter) {
      case '&': xml += "&amp;"; break;
      case '<': xml += "&lt;"; break;
      case '>': xml += "&gt;"; break;
      case '"': xml += "&quot;"; break;
      default: xml += letter;
    }
  }
  return xml;
}

std::string dot_text(std::string_view text) {
  constexpr std::size_t longest = 4'000;  // Graphviz fails from 16,382 bytes in a whole label.
  std::string dot;
  for_each_character(text, [&](gunichar code, std::string_view character) {
    if (dot.size() >= longest) return;
    if (code == '"' || code == '\\') dot += '\\';
    dot += code == '&' ? "&amp;" : character;
    if (dot.size() >= longest) dot += "…";
  });
  return dot;
}

std::string markdown_text(std::string_view text) {
  constexpr std::string_view markup = "\\`*_[]<>|&$~#";
  std::string markdown;
  for (const char letter : text) {
    if (markup.find(letter) != std::string_view::npos) markdown += '\\';
    markdown += letter;
  }
  return markdown;
}

std::string csv_field(std::string_view text) {
  const std::size_t start = text.find_first_not_of(' ');
  const bool formula = start != std::string_view::npos && text.find_first_of("=+-@") == start;
  std::string field = formula ? "'" : "";
  if (text.find_first_of(",;\"") == std::string_view::npos) return field += text;
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return '"' + field + '"';
}

}  // namespace unfold
