#include "unfold/hanoi/conventions.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/move_format.hpp"

namespace unfold {
namespace {

constexpr std::array<std::string_view, 4> role_names = {"from", "via", "to", "n"};
constexpr std::size_t longest_name = 200;

std::string parse_name(std::string_view text, std::string_view what) {
  const std::string_view name = trimmed(text);
  if (name.empty() || name.size() > longest_name || !is_printable(name)) {
    fail("{} cannot be {}; use 1 to {} bytes of printable UTF-8", what, in_quotes(name),
         longest_name);
  }
  return std::string(name);
}

std::array<std::string, 3> parse_pegs(std::string_view text) {
  const auto names = split(text, ',');
  const auto is_empty = [](std::string_view name) { return trimmed(name).empty(); };
  if (names.size() != 3 || std::ranges::any_of(names, is_empty)) {
    fail("the pegs {} {}; name the source, the spare and the target, as in A,B,C", in_quotes(text),
         names.size() == 3 ? "include an empty name" : "are not three names");
  }
  std::array<std::string, 3> pegs;
  for (Peg peg = 0; peg < 3; ++peg) {
    const std::string name = parse_name(names[peg], "a peg's name");
    if (std::ranges::count(pegs, name) > 0) {
      fail("the pegs {} repeat the name {}; give three different names, as in A,B,C",
           in_quotes(text), in_quotes(name));
    }
    pegs[peg] = name;
  }
  return pegs;
}

std::vector<Role> parse_arguments(std::string_view text) {
  std::vector<Role> roles;
  for (const std::string_view word : split(text, ',')) {
    const auto* name = std::ranges::find(role_names, lower_case(trimmed(word)));
    roles.push_back(static_cast<Role>(name - role_names.begin()));
  }
  const auto times = [&](Role role) { return std::ranges::count(roles, role); };
  if (times(Role::n) == 0) roles.insert(roles.begin(), Role::n);
  if (times(Role::from) != 1 || times(Role::to) != 1 || times(Role::via) > 1 ||
      std::ssize(roles) != 3 + times(Role::via)) {
    fail("--args cannot be {}; give an order such as from,via,to or from,to,via or from,to",
         in_quotes(text));
  }
  return roles;
}

bool is_second(std::string_view option, std::string_view text, std::string_view first,
               std::string_view second) {
  const std::string word = lower_case(trimmed(text));
  if (word != first && word != second) {
    fail("--{} cannot be {}; use {} or {}", option, in_quotes(text), first, second);
  }
  return word == second;
}

}  // namespace

std::string_view name_of(Role role) { return role_names[static_cast<int>(role)]; }

void Conventions::set(std::string_view option, std::string_view value) {
  if (option == "name") name = parse_name(value, "the function's name");
  if (option == "args") arguments = parse_arguments(value);
  if (option == "base") base = is_second(option, value, "0", "1") ? 1 : 0;
  if (option == "pegs") pegs = parse_pegs(value);
  if (option == "disk-one") largest_is_one = is_second(option, value, "smallest", "largest");
  if (option == "move-format") {
    parse_move_format(value);
    move_format = value;
  }
}

std::string Conventions::get(std::string_view option) const {
  if (option == "name") return name;
  if (option == "base") return std::to_string(base);
  if (option == "pegs") return joined({pegs.begin(), pegs.end()}, ",");
  if (option == "disk-one") return largest_is_one ? "largest" : "smallest";
  if (option == "move-format") return move_format;
  std::vector<std::string_view> names;
  for (const Role role : arguments) {
    if (role != Role::n || role != arguments.front()) names.push_back(name_of(role));
  }
  return joined(names, ",");
}

}  // namespace unfold
