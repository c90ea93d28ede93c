#include "unfold/views/steps/source_code.hpp"

#include <algorithm>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

std::string without_tabs(std::string_view line) {
  constexpr std::size_t tab_stop = 4;
  std::string spaced;
  for (const char letter : line) {
    if (letter == '\t') {
      spaced.append(tab_stop - spaced.size() % tab_stop, ' ');
    } else {
      spaced += letter;
    }
  }
  return spaced;
}

/// The fixed words in a line's string literals: all but escapes, `%5d` and `{}`.
std::vector<std::string_view> literal_parts(std::string_view line) {
  std::vector<std::string_view> parts;
  for (std::size_t at = line.find('"'); at < line.size(); at = line.find('"', at + 1)) {
    do {
      const std::size_t start = at + 1;
      at = line.find_first_of("\"\\%{", start);
      if (at == std::string_view::npos) return {};
      parts.push_back(trimmed(line.substr(start, at - start)));
      if (line[at] == '"') break;
      at = line[at] == '\\' ? at + 1
                            : line.find_first_of(line[at] == '{' ? "}" : "%cdfgisux", at + 1);
    } while (at < line.size());
    if (at >= line.size()) return {};
  }
  return parts;
}

/// How much of the text is the line's literal parts, if it has them all, in order.
std::size_t spelled_length(std::string_view line, std::string_view text) {
  std::size_t length = 0;
  for (const std::string_view part : literal_parts(line.substr(0, line.find("//")))) {
    const std::size_t place = text.find(part);
    if (place == std::string_view::npos) return 0;
    text.remove_prefix(place + part.size());
    length += part.size();
  }
  return length;
}

}  // namespace

std::vector<std::string> source_lines(std::string_view source) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(source, '\n')) {
    lines.push_back(printable(without_tabs(line.substr(0, line.find_last_not_of(" \t\r") + 1))));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

int block_end(const std::vector<std::string>& lines, int opening) {
  const std::size_t margin = lines[opening - 1].find_first_not_of(' ');
  const auto closes = [&](std::string_view line) {
    return line.find_first_not_of(' ') <= margin &&
           std::ranges::count(line, '}') >=
               std::max<std::ptrdiff_t>(std::ranges::count(line, '{'), 1);
  };
  return static_cast<int>(std::find_if(lines.begin() + opening - 1, lines.end() - 1, closes) -
                          lines.begin()) +
         1;
}

int printing_line(const std::vector<std::string>& lines, int opening, std::string_view printed) {
  if (opening < 1 || opening > std::ssize(lines)) return 0;
  int best = 0;
  std::size_t longest = 0;
  for (int line = block_end(lines, opening); line >= opening; --line) {
    const std::size_t length = spelled_length(lines[line - 1], printed);
    if (length >= longest) best = length > longest ? line : 0;
    longest = std::max(longest, length);
  }
  return best;
}

}  // namespace unfold
