// Steps of programs that are really compiled and run.
#include "support/shell.hpp"

namespace unfold::test {
namespace {

constexpr const char* recursive_digits = R"(#include <iostream>
void digits(int n) {
  if (n >= 10) digits(n / 10);
  std::cout << n % 10 << " ";
}
int main() { digits(472); }
)";

constexpr const char* looped_digits = R"(#include <iostream>
#include <stack>
void show(int n) {
  std::stack<int> waiting;
  for (; n > 0; n /= 10) waiting.push(n % 10);
  while (!waiting.empty()) {
    const int digit = waiting.top();
    waiting.pop();
    std::cout << digit << " ";
  }
}
int main() { show(472); }
)";

}  // namespace

TEST_CASE("A program's frames draw its array, its locals and the work that waits") {
  const Shell shell;
  shell.write("sum.c", R"(#include <stdio.h>
int sum(int a[], int n) {
  if (n == 0) { puts("empty"); return 0; }
  int last = a[n - 1];
  return last + sum(a, n - 1);
}
int main(void) { int a[] = {71, 82, 93}; return sum(a, 3) != 246; }
)");
  // The start, four calls, one printed line and four returns.
  CHECK(shell.output("unfold steps sum.c -o f.svg") == "Wrote f-0.svg to f-9.svg\n");
  CHECK_THAT(shell.read("f-3.svg"), has(">71</text>") && has(">93</text>") && has("last = 93") &&
                                        has("will return 82 + ?"));
  CHECK(occurrences(shell.read("f-3.svg"), ">empty</text>") == 1);
  CHECK(occurrences(shell.read("f-6.svg"), ">empty</text>") == 2);  // Now in the output too.
  CHECK(shell.output("unfold steps sum.c --by line --depth 1 | sed -n 's/^  call stack *//p' | "
                     "cut -d: -f1 | tr '\\n' ' '") == " 2 3 4 5 5 5 ");
}

TEST_CASE("A recursion's call stack stands beside a loop's own stack, as each prints") {
  const Shell shell;
  shell.write("a.cpp", recursive_digits);
  shell.write("b.cpp", looped_digits);
  const std::string command = "unfold compare a.cpp --with b.cpp";
  CHECK_THAT(shell.output(command + " | tr -s ' '"),
             has("b.cpp: waiting, last on top") && has("\n4 digits(4) show(472)") &&
                 has("\n2 digits(472) show(472)") && has("The outputs agree"));
  CHECK(shell.output(command + " -o f.svg") == "Wrote f-0.svg to f-4.svg\n");
  CHECK_THAT(shell.read("f-2.svg"), has(">digits(47)<") && !has(">digits(4)<") && has(">4 7<"));
  CHECK_THAT(shell.read("f-4.svg"), has("The outputs agree") && has("at most 3 open"));
}

}  // namespace unfold::test
