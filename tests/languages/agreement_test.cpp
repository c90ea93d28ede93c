#include <map>

#include "languages/scripts.hpp"

namespace unfold::test {
namespace {

TEST_CASE("Every form of function prints what it does untraced, and makes the calls it counts") {
  const auto [name, runner] = GENERATE(
      table<std::string, std::string>({{"forms.py", "${PYTHON:-python3} -X utf8"},
                                       {"Forms.java",
                                        "${JAVA_HOME:+$JAVA_HOME/bin/}java -Dfile.encoding=UTF-8 "
                                        "-Dstdout.encoding=UTF-8"}}));
  const Shell shell;
  shell.output("cp $PROJECT/tests/languages/programs/" + name + " .");
  const Finished plain = shell.run(runner + " " + name, "Ada\n");
  REQUIRE(plain.status == 0);

  const Finished traced = shell.run("unfold trace -f jsonl " + name, "Ada\n");
  CHECK(traced.errors == plain.errors);
  CHECK(joined_output(traced.output) == plain.output);
  CHECK(events(traced.output, "call").size() == std::stoul(plain.errors));
  for (const char* other_detail : {"count -f json ", "steps --by line "}) {
    const Finished again = shell.run("unfold " + (other_detail + name), "Ada\n");
    CHECK(again.status == 0);
    CHECK_THAT(again.errors, Catch::StartsWith(plain.errors));
  }
  CHECK(shell.output("ls -A") == name + "\n");
}

TEST_CASE("The same algorithm in four languages gives the same tree") {
  const std::string functions = R"(
    static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
    static void halve(int n) {
      if (n < 2) return;
      halve(n / 2);
      PRINT(gcd(n, 6));
      halve(n - 3);
    })";
  const auto printing_by = [&](std::string_view print) {
    return std::string(functions).replace(functions.find("PRINT("), 6, print);
  };
  const Shell shell;
  const std::string in_c =
      "#include <stdio.h>\n" + printing_by(R"(printf("%d\n", )") + "int main() { halve(9); }";
  shell.write("a.c", in_c);
  shell.write("a.cpp", in_c);
  shell.write("a.java", "class A {" + printing_by("System.out.println(") +
                            "public static void main(String[] words) { halve(9); } }");
  shell.write("a.py", R"(
def gcd(a, b): return a if b == 0 else gcd(b, a % b)
def halve(n):
    if n < 2: return
    halve(n // 2)
    print(gcd(n, 6))
    halve(n - 3)
halve(9)
)");
  const std::string expected = shell.output("unfold trace a.c");
  CHECK(occurrences(expected, "halve(") == 13);
  for (const std::string other : {"a.cpp", "a.java", "a.py"}) {
    CHECK(shell.output("unfold trace " + other) == expected);
  }
}

TEST_CASE("The examples make their calls, and Hanoi is the same in both languages") {
  const std::map<std::string, std::size_t> calls = {
      {"fib.py", 15},     {"fib_cache.py", 7},   {"hanoi.py", 15},       {"queens.py", 9},
      {"Hanoi.java", 15}, {"QuickSort.java", 9}, {"SearchTree.java", 17}};
  const Shell shell;
  for (const auto& [name, count] : calls) {
    CAPTURE(name);
    const std::string trace = shell.output("unfold trace -f jsonl $PROJECT/examples/" + name);
    CHECK(events(trace, "call").size() == count);
  }
  CHECK_THAT(shell.output("cd $PROJECT/examples; unfold compare hanoi.py --with Hanoi.java -- 4"),
             Contains("same 15 lines"));
}

TEST_CASE("A call that takes its result from the program's own memo is a repeat") {
  const std::string in_python = R"(
def fib(n, quote, memo={}):
    if n in memo: return memo[n]
    memo[n] = total = n if n < 2 else fib(n - 1, quote) + fib(n - 2, quote)
    return total
fib(5, '"'))";
  const std::string in_java = R"(
class A {
  static java.util.Map<Integer, Integer> memo = new java.util.HashMap<>();
  static int fib(int n) {
    if (memo.containsKey(n)) return memo.get(n);
    int sum = n < 2 ? n : fib(n - 1) + fib(n - 2);
    memo.put(n, sum);
    return sum;
  }
  public static void main(String[] words) { fib(5); }
})";
  CHECK(occurrences(trace_text("a.py", in_python).output, "(repeat)") == 3);
  CHECK(occurrences(trace_text("a.java", in_java).output, "(repeat)") == 3);
}

TEST_CASE("A loop is traced beside a recursion") {
  const auto [name, text] = GENERATE(table<std::string, std::string>(
      {{"loop.py", "def tally():\n  for k in range(2): print(k)\ntally()"},
       {"loop.java",
        "class A { static void tally() { for (int k = 0; k < 2; k++) System.out.println(k); }"
        "public static void main(String[] words) { tally(); } }"}}));
  const Shell shell;
  shell.write("up.py", "def up(n):\n  if n: up(n - 1)\n  print(n)\nup(1)");
  shell.write(name, text);
  CHECK_THAT(shell.output("unfold compare up.py --with " + name), Contains("k = 1"));
}

TEST_CASE("A missing runtime is named, with what to install") {
  const Shell shell;
  CHECK_THAT(shell.refusal("PYTHON=absent unfold trace $PROJECT/examples/fib.py"),
             Contains("install Python 3.9 or later"));
  CHECK_THAT(shell.refusal("JAVA_HOME=. unfold trace $PROJECT/examples/Hanoi.java"),
             Contains("install Java 11 or later"));
}

}  // namespace
}  // namespace unfold::test
