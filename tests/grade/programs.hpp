// Students' programs for the tests. They are model-written.
#pragma once

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace unfold::test {

/// A C program. `second` is the pegs of its second call.
inline std::string hanoi_in_c(
    const std::string& main = "int n; scanf(\"%d\", &n); hanoi(n, 'A', 'B', 'C');",
    const std::string& second = "b, a, c") {
  return R"(#include <stdio.h>
#include <stdlib.h>
void hanoi(int n, char a, char b, char c) {
  if (n == 0) return;
  hanoi(n - 1, a, c, b);
  printf("%c -> %c\n", a, c);
  hanoi(n - 1, )" +
         second + ");\n}\n" + (main.empty() ? "" : "int main(void) { " + main + " }\n");
}

/// Each student's row, by name.
inline nlohmann::json rows_of(const Shell& shell, const std::string& arguments) {
  const Finished finished = shell.run("unfold grade -f json " + arguments);
  INFO(finished.errors);
  REQUIRE(finished.output.starts_with('['));
  nlohmann::json rows;
  for (const auto& row : nlohmann::json::parse(finished.output))
    rows[row.at("student").get<std::string>()] = row;
  return rows;
}

inline std::string note_in(const nlohmann::json& row) { return row.value("note", ""); }

}  // namespace unfold::test
