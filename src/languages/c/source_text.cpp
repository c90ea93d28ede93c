#include "unfold/languages/c/source_text.hpp"

#include <algorithm>
#include <cctype>

#include "unfold/core/words.hpp"

namespace unfold::capture {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::size_t nowhere = std::string_view::npos;

bool is_in_word(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || (byte & 0x80) != 0;
}

/// The place of the quote that ends the literal which begins at `start`.
std::size_t end_of_literal(std::string_view text, std::size_t start) {
  if (text[start] == '"' && start > 0 && text[start - 1] == 'R') {
    const std::string end =
        ")" + std::string(text.substr(start + 1, text.find('(', start) - start - 1));
    const std::size_t at = text.find(end + '"', start);
    return at == nowhere ? text.size() : at + end.size();
  }
  std::size_t at = start + 1;
  while (at < text.size() && text[at] != text[start] && text[at] != '\n')
    at += text[at] == '\\' ? 2 : 1;
  return std::min(at, text.size());
}

}  // namespace

std::string bare_code(std::string_view text) {
  std::string code(text);
  const auto blank = [&](std::size_t from, std::size_t to) {
    for (; from < std::min(to, code.size()); ++from) code[from] = code[from] == '\n' ? '\n' : ' ';
    return from;
  };
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const bool is_in_number = at > 0 &&
                              std::isxdigit(static_cast<unsigned char>(text[at - 1])) != 0 &&
                              rest.size() > 2 && rest[2] != '\'' && rest[1] != '\\';
    if (rest.starts_with("//")) {
      at = blank(at, text.find('\n', at));
    } else if (rest.starts_with("/*")) {
      at = blank(at, std::min(text.find("*/", at + 2), text.size()) + 2);
    } else if (rest[0] == '"' || (rest[0] == '\'' && !is_in_number)) {
      at = blank(at + 1, end_of_literal(text, at)) + 1;
    } else {
      ++at;
    }
  }
  return code;
}

std::vector<std::size_t> places_of(std::string_view word, std::string_view code) {
  std::vector<std::size_t> places;
  for (std::size_t at = code.find(word); at != nowhere; at = code.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_in_word(code[at - 1])) && (end == code.size() || !is_in_word(code[end]))) {
      places.push_back(at);
    }
  }
  return places;
}

std::size_t closing_of(std::size_t open, std::string_view code) {
  int depth = 0;
  for (std::size_t at = open; (at = code.find_first_of("([{}])", at)) != nowhere; ++at) {
    depth += std::string_view("([{").find(code[at]) == nowhere ? -1 : 1;
    if (depth == 0) return at;
  }
  return code.size();
}

std::vector<std::string> list_items(std::string_view text, bool of_parameters) {
  if (trimmed(text).empty()) return {};
  const std::string code = bare_code(text) + ',';
  std::vector<std::string> items;
  int angles = 0;
  for (std::size_t start = 0, at = 0; at < code.size(); ++at) {
    if (std::string_view("([{").find(code[at]) != nowhere) at = closing_of(at, code);
    if (of_parameters) angles += code[at] == '<' ? 1 : code[at] == '>' ? -1 : 0;
    if (code[at] != ',' || angles > 0) continue;
    items.emplace_back(trimmed(text.substr(start, at - start)));
    start = at + 1;
  }
  return items;
}

std::string_view word_before(std::size_t place, std::string_view code) {
  code = code.substr(0, place);
  const std::size_t end = code.find_last_not_of(blanks) + 1;
  std::size_t start = end;
  while (start > 0 && is_in_word(code[start - 1])) --start;
  return code.substr(start, end - start);
}

std::vector<FunctionText> definitions_of(std::string_view name, std::string_view code) {
  std::vector<FunctionText> found;
  for (const std::size_t at : places_of(name, code)) {
    const std::size_t open = code.find_first_not_of(blanks, at + name.size());
    if (open == nowhere || code[open] != '(') continue;
    // Words such as `const`, or a result's type, may come between.
    const std::size_t body = code.find_first_of("{};,()", closing_of(open, code) + 1);
    if (body != nowhere && code[body] == '{') found.push_back({at, open, body});
  }
  return found;
}

std::vector<std::string> included_names(std::string_view text) {
  std::vector<std::string> names;
  for (const std::size_t at : places_of("include", text)) {
    const std::size_t before = text.substr(0, at).find_last_not_of(" \t");
    const std::size_t open = text.find_first_not_of(" \t", at + std::size("include") - 1);
    if (before == nowhere || text[before] != '#' || open == nowhere) continue;
    const std::size_t close = text.find_first_of("\">\n", open + 1);
    if (close != nowhere && close > open + 1)
      names.emplace_back(text.substr(open, close + 1 - open));
  }
  return names;
}

}  // namespace unfold::capture
