#include "unfold/program/comments.hpp"

#include <algorithm>
#include <cctype>

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

/// The length up to and with `end`, which is looked for from `from` on. An escaped one is skipped.
std::size_t length_through(std::string_view code, std::size_t from, std::string_view end,
                           bool escapes) {
  for (std::size_t at = from; at < code.size(); ++at) {
    if (code.substr(at).starts_with(end)) return at + end.size();
    if (escapes && code[at] == '\\') ++at;
  }
  return code.size();
}

bool starts_long_string(std::string_view code) {
  return code.starts_with(R"(""")") || code.starts_with("'''");
}

/// Of the comment that the code starts with, or 0.
std::size_t comment_length(std::string_view code, Dialect dialect, bool starts_statement) {
  const bool is_python = dialect == Dialect::python;
  if (code.starts_with(is_python ? "#" : "//")) return std::min(code.find('\n'), code.size());
  if (!is_python) return code.starts_with("/*") ? length_through(code, 2, "*/", false) : 0;
  const std::size_t prefix = code.starts_with('r') ? 1 : 0;
  if (starts_statement && starts_long_string(code.substr(prefix))) {
    return length_through(code, prefix + 3, code.substr(prefix, 3), true);
  }
  return 0;
}

/// Of the string, number or other character that the code starts with.
std::size_t token_length(std::string_view code, Dialect dialect) {
  if (dialect != Dialect::c && starts_long_string(code)) {
    return length_through(code, 3, code.substr(0, 3), true);
  }
  if (dialect == Dialect::c && code.starts_with("R\"")) {
    const std::string_view name = code.substr(2, std::min<std::size_t>(code.find('(') - 2, 16));
    return length_through(code, 2, ")" + std::string(name) + '"', false);
  }
  if (code[0] == '"' || code[0] == '\'') {
    // A quote with no partner on its line, as in `#error don't`, is only a character.
    const std::size_t length = length_through(code, 1, code.substr(0, 1), true);
    return code.substr(0, length).find('\n') == std::string_view::npos ? length : 1;
  }
  if (std::isdigit(static_cast<unsigned char>(code[0])) == 0) return 1;
  return std::min(code.find_first_not_of("0123456789abcdefABCDEFx'"), code.size());  // 1'000
}

}  // namespace

std::string without_comments(std::string_view code, Dialect dialect) {
  std::string kept;
  std::string line;
  bool has_code = false;
  bool had_comment = false;
  int brackets = 0;
  while (!code.empty()) {
    if (const std::size_t length = comment_length(code, dialect, !has_code && brackets == 0)) {
      code.remove_prefix(length);
      had_comment = true;
      if (has_code && line.back() != ' ') line += ' ';
      continue;
    }
    const std::string_view token = code.substr(0, token_length(code, dialect));
    code.remove_prefix(token.size());
    line += token;
    has_code = has_code || !trimmed(token).empty();
    brackets += (token == "(" || token == "[" || token == "{") ? 1 : 0;
    brackets -= (token == ")" || token == "]" || token == "}") ? 1 : 0;
    if (token != "\n") continue;
    if (has_code || !had_comment) kept += line;
    line.clear();
    has_code = had_comment = false;
  }
  return kept + line;
}

}  // namespace unfold
