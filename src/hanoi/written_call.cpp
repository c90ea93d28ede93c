#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/puzzle.hpp"

namespace unfold {
namespace {

using PegNames = std::vector<std::string>;

/// Books write a peg as A, 'A' or "A".
std::string_view unquoted(std::string_view text) {
  const bool in_marks = text.size() >= 2 && text.front() == text.back() &&
                        (text.front() == '\'' || text.front() == '"');
  return in_marks ? text.substr(1, text.size() - 2) : text;
}

/// The peg that a call with two pegs leaves out: the third of the course's, or of a usual set.
std::string spare_peg(const PegNames& course, std::string_view from, std::string_view to) {
  for (const PegNames& set : {course,
                              PegNames{"A", "B", "C"},
                              {"a", "b", "c"},
                              {"X", "Y", "Z"},
                              {"x", "y", "z"},
                              {"1", "2", "3"},
                              {"0", "1", "2"}}) {
    if (set.size() == 3 && std::ranges::contains(set, from) && std::ranges::contains(set, to)) {
      return *std::ranges::find_if(set,
                                   [&](const auto& name) { return name != from && name != to; });
    }
  }
  fail("the call does not name the spare peg between {} and {}; give all three with --pegs",
       in_quotes(from), in_quotes(to));
}

}  // namespace

Puzzle parse_written_call(std::string_view text, Conventions conventions) {
  std::string_view call = trimmed(text);
  if (call.ends_with(';')) call = trimmed(call.substr(0, call.size() - 1));
  const std::size_t open = call.find('(');
  if (open == std::string_view::npos || !call.ends_with(')')) {
    fail("{} is not a call; write one as in 'TH(3, A, B, C)'", in_quotes(text));
  }
  const auto values = split(call.substr(open + 1, call.size() - open - 2), ',');
  if (values.size() != conventions.arguments.size()) {
    fail("{} has {}, but --args {} takes {} with the number of disks", in_quotes(text),
         counted(values.size(), "argument"), conventions.get("args"), conventions.arguments.size());
  }

  std::array<std::string_view, 4> by_role;
  for (std::size_t index = 0; index < values.size(); ++index) {
    by_role[static_cast<int>(conventions.arguments[index])] = unquoted(trimmed(values[index]));
  }
  const auto [from, via, to, disks] = by_role;
  const std::string spare =
      values.size() == 4 ? std::string(via) : spare_peg(conventions.pegs, from, to);
  conventions.set("name", call.substr(0, open));
  conventions.set("pegs", joined({from, spare, to}, ","));
  return {parse_disks(disks), conventions};
}

}  // namespace unfold
