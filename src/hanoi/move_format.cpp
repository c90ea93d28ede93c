#include "unfold/hanoi/move_format.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {

std::vector<FormatPart> parse_move_format(std::string_view format) {
  constexpr std::array<std::string_view, 5> names = {"", "{disk}", "{from}", "{to}", "{step}"};
  constexpr std::size_t longest = 1000;
  if (trimmed(format).empty() || format.size() > longest || !is_printable(format)) {
    fail("a move format cannot be {}; use one line of up to {} bytes, such as '{{from}} -> {{to}}'",
         in_quotes(format), grouped(longest));
  }
  std::vector<FormatPart> parts(1);
  for (std::string_view rest = format; !rest.empty();) {
    const bool doubled = rest.starts_with("{{") || rest.starts_with("}}");
    if (doubled || (rest[0] != '{' && rest[0] != '}')) {
      parts.back().literal += rest[0];
      rest.remove_prefix(doubled ? 2 : 1);
      continue;
    }
    const std::string_view name = rest.substr(0, std::min(rest.find('}'), rest.size()) + 1);
    const auto known = std::ranges::find(names, lower_case(name));
    if (known == names.end()) {
      fail("unknown placeholder {} in the move format; use {}, and {{{{ or }}}} for a brace",
           in_quotes(name), one_of({names.begin() + 1, names.end()}));
    }
    parts.back().placeholder = static_cast<Placeholder>(known - names.begin());
    parts.emplace_back();
    rest.remove_prefix(name.size());
  }
  return parts;
}

}  // namespace unfold
