#include "unfold/program/subscripts.hpp"

#include <algorithm>
#include <optional>

#include "unfold/core/words.hpp"
#include "unfold/program/tokens.hpp"

namespace unfold {
namespace {

/// Reads `i`, `i - 1`, `i + 1`, `i++` or `++i`.
std::optional<Subscript> subscript_of(Tokens index) {
  if (index.size() == 2 && !is_name(index[0])) index = index.last(1);
  if (index.empty() || !is_name(index[0])) return std::nullopt;
  if (index.size() <= 2) return {{std::string(index[0])}};
  if (index.size() > 3 || index[2] != "1" || (index[1] != "-" && index[1] != "+")) return {};
  return {{std::string(index[0]), index[1] == "-" ? -1 : 1}};
}

/// Leaves `rest` at the bracket of `[`, `.at(`, `.get(` or `.charAt(`, if it starts so.
bool reach_index(Tokens& rest) {
  if (rest.size() > 3 && rest[0] == "." &&
      (rest[1] == "at" || rest[1] == "get" || rest[1] == "charAt")) {
    rest = rest.subspan(2);
    return true;
  }
  return !rest.empty() && rest[0] == "[";
}

}  // namespace

std::string_view function_at(std::string_view code, int line) {
  const std::vector<std::string_view> lines = split(code, '\n');
  if (line < 1 || line > std::ssize(lines)) return code;
  const auto indent = [](std::string_view text) { return text.find_first_not_of(" \t"); };
  const auto first = lines.begin() + line - 1;
  const auto end = std::find_if(first + 1, lines.end(), [&](std::string_view text) {
    return !trimmed(text).empty() && indent(text) <= indent(*first) &&
           !std::string_view("{)#/").contains(text[indent(text)]);
  });
  return {first->begin(), end[-1].end()};
}

Subscripts subscripts_in(std::string_view code) {
  constexpr std::size_t longest_index = 12;
  const std::vector<std::string_view> tokens = tokens_of(code);
  Subscripts subscripts;
  for (std::size_t place = 0; place < tokens.size(); ++place) {
    if (!is_name(tokens[place])) continue;
    Tokens rest = Tokens(tokens).subspan(place + 1);
    for (std::size_t dimension = 0; dimension < 2 && reach_index(rest); ++dimension) {
      const Tokens index = bracketed(rest.first(std::min(rest.size(), longest_index)));
      if (const auto subscript = subscript_of(index)) {
        subscripts[std::string(tokens[place])][dimension].insert(*subscript);
      }
      rest = rest.subspan(std::min(rest.size(), index.size() + 2));
    }
  }
  return subscripts;
}

}  // namespace unfold
