// Keeps users' text text. Except for `json_string`, these take printable text (see unicode.hpp).
#pragma once

#include <string>
#include <string_view>

namespace unfold {

/// With its quotes. `<` is escaped, so the string is also safe inside an HTML script element.
std::string json_string(std::string_view utf8);
/// `["a", "b"]`
template <typename Strings>
std::string json_strings(const Strings& strings) {
  std::string json = "[";
  for (const auto& text : strings) json.append(json.size() > 1 ? ", " : "") += json_string(text);
  return json += ']';
}
/// For content and for attribute values, in SVG and HTML.
std::string xml_text(std::string_view text);
/// For the inside of a quoted label. Cut short of the length at which Graphviz fails.
std::string dot_text(std::string_view text);
std::string markdown_text(std::string_view text);
/// Quoted where need be, and never a formula to a spreadsheet.
std::string csv_field(std::string_view text);

}  // namespace unfold
