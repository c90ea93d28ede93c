#include "unfold/hanoi/code.hpp"

#include <algorithm>

#include "unfold/core/words.hpp"

namespace unfold {

Code code_of(const Conventions& conventions) {
  const auto call = [&](std::array<std::string_view, 4> by_role) {
    std::vector<std::string_view> arguments;
    for (const Role role : conventions.arguments) {
      arguments.push_back(by_role[static_cast<int>(role)]);
    }
    return fmt::format("{}({})", conventions.name, joined(arguments, ", "));
  };

  std::vector<std::string> lines = {"void " + call({"Peg from", "Peg via", "Peg to", "int n"}) +
                                    " {"};
  const auto add = [&](int indent, const std::string& line) {
    lines.push_back(std::string(2 * indent, ' ') + line);
    return static_cast<int>(lines.size()) - 1;
  };
  Code code{};
  code.test = add(1, conventions.base == 0 ? "if (n >= 1) {" : "if (n == 1) {");
  if (conventions.base == 1) {
    code.base_move = add(2, "move(from, to);");
    add(1, "} else {");
  }
  if (std::ranges::count(conventions.arguments, Role::via) == 0) {
    add(2, "Peg via = other(from, to);");
  }
  code.first_call = add(2, call({"from", "to", "via", "n - 1"}) + ";");
  code.move = add(2, "move(from, to);");
  code.second_call = add(2, call({"via", "from", "to", "n - 1"}) + ";");
  add(1, "}");
  code.end = add(0, "}");
  if (conventions.base == 0) code.base_move = code.move;
  code.lines = std::move(lines);
  return code;
}

}  // namespace unfold
