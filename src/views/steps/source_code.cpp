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
  int last = opening;
  for (int line = opening + 1; line <= std::ssize(lines); ++line) {
    const std::size_t indent = lines[line - 1].find_first_not_of(' ');
    if (indent == std::string::npos) continue;
    const char first = lines[line - 1][indent];
    if (indent < margin || (indent == margin && first != '{' && first != '}' && first != ')'))
      break;
    last = line;
  }
  return last;
}

}  // namespace unfold
