#include "unfold/program/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace unfold {
namespace {

bool is_name_letter(unsigned char letter) {
  return std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80;
}

std::size_t token_length(std::string_view code) {
  if (code[0] == '"' || code[0] == '\'') {
    std::size_t end = 1;
    while (end < code.size() && code[end] != code[0] && code[end] != '\n') {
      end += code[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, code.size());
  }
  if (is_name_letter(code[0])) {
    const bool is_number = !is_name(code);
    const auto goes_on = [&](char next) {
      return is_name_letter(next) || (is_number && next == '.');
    };
    return std::ranges::find_if_not(code, goes_on) - code.begin();
  }
  constexpr std::array<std::string_view, 19> pairs = {
      "->", "++", "--", "==", "!=", "<=", ">=", "&&", "||", "//",
      "::", "<<", ">>", "+=", "-=", "*=", "/=", ":=", "**"};
  return std::ranges::contains(pairs, code.substr(0, 2)) ? 2 : 1;
}

int nesting_of(std::string_view token) {
  if (token == "(" || token == "[" || token == "{") return 1;
  return token == ")" || token == "]" || token == "}" ? -1 : 0;
}

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  for (std::size_t start = 0;
       (start = code.find_first_not_of(" \t\r\n\\")) != std::string_view::npos;) {
    code.remove_prefix(start);
    tokens.push_back(code.substr(0, token_length(code)));
    code.remove_prefix(tokens.back().size());
  }
  return tokens;
}

bool is_name(std::string_view token) {
  return is_name_letter(token[0]) && (token[0] < '0' || token[0] > '9');
}

std::size_t find_outside(Tokens tokens, std::string_view wanted) {
  int depth = 0;
  for (std::size_t place = 0; place < tokens.size(); ++place) {
    if (depth == 0 && tokens[place] == wanted) return place;
    depth += nesting_of(tokens[place]);
  }
  return tokens.size();
}

Tokens bracketed(Tokens tokens) {
  std::size_t end = 1;
  for (int depth = 1; end < tokens.size(); ++end) {
    depth += nesting_of(tokens[end]);
    if (depth == 0) break;
  }
  return tokens.subspan(1, end - 1);
}

}  // namespace unfold
