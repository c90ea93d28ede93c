#include "unfold/hanoi/conventions.hpp"

#include <algorithm>
#include <set>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/move_format.hpp"
#include "unfold/hanoi/rules.hpp"

namespace unfold {
namespace {

constexpr std::array<std::string_view, 4> role_names = {"from", "via", "to", "n"};
constexpr std::array<std::string_view, 5> notation_names = {"", "c", "java", "python",
                                                            "pseudocode"};
constexpr std::size_t longest_name = 200;

std::string parse_name(std::string_view text, std::string_view what) {
  const std::string_view name = trimmed(text);
  if (name.empty() || name.size() > longest_name || !is_printable(name)) {
    fail("{} cannot be {}; use 1 to {} bytes of printable UTF-8", what, in_quotes(name),
         longest_name);
  }
  return std::string(name);
}

std::vector<std::string> parse_pegs(std::string_view text) {
  const auto names = split(text, ',');
  const auto is_empty = [](std::string_view name) { return trimmed(name).empty(); };
  if (names.size() < 3 || std::ranges::any_of(names, is_empty)) {
    fail("the pegs {} {}; name the source, the spare and the target, as in A,B,C", in_quotes(text),
         names.size() >= 3 ? "include an empty name" : "are not three names with commas between");
  }
  if (names.size() > most_pegs) {
    fail("the pegs {} are {} names; give from 3 to {}", in_quotes(text), names.size(), most_pegs);
  }
  std::vector<std::string> pegs;
  for (const std::string_view given : names) {
    const std::string name = parse_name(given, "a peg's name");
    if (std::ranges::contains(pegs, name)) {
      fail("the pegs {} repeat the name {}; give different names, as in A,B,C", in_quotes(text),
           in_quotes(name));
    }
    pegs.push_back(name);
  }
  return pegs;
}

std::vector<Role> parse_arguments(std::string_view text) {
  std::vector<Role> roles;
  for (const std::string_view word : split(text, ',')) {
    const auto name = std::ranges::find(role_names, lower_case(trimmed(word)));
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

/// Code has a name for the spare peg even if calls leave it out.
std::vector<Role> with_via(std::vector<Role> roles) {
  if (roles.size() < 4) roles.insert(std::ranges::find(roles, Role::from) + 1, Role::via);
  return roles;
}

/// The names come in the order of the arguments, with or without one for n.
std::array<std::string, 4> parse_parameters(std::string_view text, std::vector<Role> roles) {
  std::vector<std::string> names;
  for (const std::string_view word : split(text, ',')) {
    names.push_back(parse_name(word, "a parameter's name"));
  }
  const bool has_n = names.size() == 4 || std::ranges::contains(names, "n");
  if (names.size() > (has_n ? 3U : 2U)) roles = with_via(roles);
  if (!has_n) std::erase(roles, Role::n);
  if (names.size() != roles.size() || std::set(names.begin(), names.end()).size() < names.size()) {
    fail(
        "--params cannot be {}; give each peg's parameter a different name, in the order of "
        "--args, as in source,aux,dest",
        in_quotes(text));
  }
  std::array<std::string, 4> by_role;
  for (std::size_t place = 0; place < names.size(); ++place) {
    by_role[static_cast<int>(roles[place])] = names[place];
  }
  return by_role;
}

Notation parse_notation(std::string_view text) {
  const std::vector<std::string_view> names(notation_names.begin() + 1, notation_names.end());
  const auto found = std::ranges::find(names, lower_case(trimmed(text)));
  if (found == names.end()) {
    fail("--language cannot be {}; use {}{}", in_quotes(text), one_of(names),
         suggestion(text, names));
  }
  return static_cast<Notation>(found - names.begin() + 1);
}

bool is_further_spare(std::string_view word) {
  return word.size() == 4 && word.starts_with("via") && word[3] >= '2' && word[3] <= '6';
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

bool is_parameter(std::string_view word) {
  return std::ranges::contains(role_names, word) || is_further_spare(word);
}

std::string Conventions::parameter_name(std::string_view word) const {
  // Python has a keyword `from`, and "from from to to" is no pseudocode.
  constexpr std::array<std::string_view, 4> nouns = {"source", "spare", "target", "n"};
  if (is_further_spare(word)) return parameter_name("via") + word.back();
  const auto role = std::ranges::find(role_names, word) - role_names.begin();
  if (role == std::ssize(role_names)) return std::string(word);
  if (!parameters[role].empty()) return parameters[role];
  const bool wants_noun = notation == Notation::python || notation == Notation::pseudocode;
  return std::string(wants_noun ? nouns[role] : word);
}

void Conventions::set(std::string_view option, std::string_view value) {
  if (option == "name") name = parse_name(value, "the function's name");
  if (option == "args") arguments = parse_arguments(value);
  if (option == "base") base = is_second(option, value, "0", "1") ? 1 : 0;
  if (option == "pegs") pegs = parse_pegs(value);
  if (option == "disk-one") largest_is_one = is_second(option, value, "smallest", "largest");
  if (option == "params") parameters = parse_parameters(value, arguments);
  if (option == "language") notation = parse_notation(value);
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
  if (option == "language") return std::string(notation_names[static_cast<int>(notation)]);
  if (option == "params") {
    std::string list;
    for (const Role role : with_via(arguments)) list += ',' + parameter_name(name_of(role));
    return parameters == Conventions().parameters ? "" : list.substr(1);
  }
  std::vector<std::string_view> names;
  for (const Role role : arguments) {
    if (role != Role::n || role != arguments.front()) names.push_back(name_of(role));
  }
  return joined(names, ",");
}

}  // namespace unfold
