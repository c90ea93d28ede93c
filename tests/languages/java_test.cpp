#include "languages/scripts.hpp"

namespace unfold::test {
namespace {

/// The members start on line 1.
Finished java(const std::string& members, const std::string& main, const std::string& options) {
  return trace_text("a.java",
                    "public class Other { " + members +
                        "\npublic static void main(String[] words) throws Exception { " + main +
                        " } }",
                    options);
}

TEST_CASE("Java's lines, expressions, locals and fields are the true ones") {
  const std::string trace = java(R"(static int[] seen = {0}; static int f(int n) {
    int half = n / 2, unset;
    seen[0]++;
    if (n < 2) {
      System.out.println("low " + n);
      return 0;
    }
    return n > 9 ? 0 : f(half) +
        f(n - 2);
  })",
                                 "f(2);", "-f jsonl")
                                .output;
  CHECK(column(trace, "call", "line") == json{11, 8, 9});
  CHECK(column(trace, "output", "line") == json{5, 5});
  CHECK(column(trace, "return", "line") == json{6, 6, 8});
  CHECK(events(trace, "return").back()["expression"] == "f(half) + f(n - 2)");
  const json last = events(trace, "variables").back();
  CHECK(last["locals"] == json{{"n", 2}, {"half", 1}});
  CHECK(last["globals"]["seen"]["list"] == json{3});
}

TEST_CASE("Java's values keep their kinds and sharing, and a long array is cut") {
  const json values = column(java(R"(
    enum Colour { RED }
    static class Ring { int key = 1; Ring next = this; }
    static void f(int n, Object... values) { if (n > 0) f(n - 1); })",
                                  "f(0, new Ring(), 'a', Colour.RED, java.util.Map.of(1, 0.5), "
                                  "1 / 0.0, new StringBuilder(\"s\"), new int[1000]);",
                                  "-f jsonl")
                                 .output,
                             "call", "args")[0][1]["list"];
  CHECK(values[0]["record"]["next"]["ref"] == values[0]["id"]);
  CHECK(values[1]["char"] == "a");
  CHECK(values[2]["word"] == "RED");
  CHECK(values[3]["map"] == json::parse("[[1, 0.5]]"));
  CHECK(values[4]["word"] == "Infinity");
  CHECK(values[5]["box"] == "s");
  CHECK(values[6]["list"] == json::parse(R"([0, 0, 0, 0, {"cut": 992}, 0, 0, 0, 0])"));
}

TEST_CASE("What a Java program did is kept when it is stopped, exits or overflows") {
  const auto [ending, options, message] = GENERATE(table<std::string, std::string, std::string>(
      {{"while (n == 0) {}", "--timeout 2", "after 2 seconds, in f(0), 2 calls deep"},
       {"n = 1 / n;", "", "threw ArithmeticException in f(0), 2 calls deep"},
       {"System.exit(3);", "", "status 3 in f(0)"},
       {"f(1);", "--max-calls 5", "after 5 calls"},
       {"f(n - 1);", "--range 1:2", "f was called 10,000 deep; n went 1, 0, -1"},
       {"new java.io.FileReader(\"/etc/passwd\");", "", "Permission denied"}}));
  const Finished finished = java(
      "static void f(int n) throws Exception { System.out.println(\"at \" + n); "
      "if (n > 0) f(n - 1); " +
          ending + " }",
      "f(1);", options);
  CHECK(finished.status == 1);
  CHECK_THAT(finished.output, Contains("2. at 0"));
  CHECK_THAT(finished.errors, Contains(message) && !Contains("unfold.recorder"));
}

TEST_CASE("The files beside a Java file are used if it needs them, and ignored if not") {
  const Shell shell;
  shell.output("mkdir util");
  shell.write("Broken.java", "not Java");
  shell.write("Node.java",
              "package app; class Node { int key = 7; Node next; "
              "int size() { return next == null ? 1 : 1 + next.size(); } }");
  shell.write("util/Down.java",
              "package app.util; public class Down { public static void to(int n) { "
              "if (n > 0) to(n - 1); } }");
  shell.write(
      "App.java",
      "\xEF\xBB\xBFpackage app;\r\nclass App { public static void main(String[] words) {\r\n"
      "app.util.Down.to(new Node().size()); } }");
  CHECK(column(shell.output("unfold trace App.java --function size,to -f jsonl"), "call", "name") ==
        json{"size", "to", "to"});
}

TEST_CASE("--call needs no main, object or import, and errors are javac's own") {
  const std::string solution = R"(class Solution {
    int sum(List<Integer> a) { return a.isEmpty() ? 0 : a.get(0) + sum(a.subList(1, a.size())); }
  })";
  CHECK(trace_text("a.java", solution, "--call 'sum(List.of(4))'").output ==
        "sum([4]) = 4\n  sum([]) = 0\n");
  const Finished wrong = trace_text("a.java", solution);
  CHECK(wrong.status == 2);
  CHECK_THAT(wrong.errors, Contains("\na.java:2: error: cannot find symbol"));
  CHECK_THAT(trace_text("a.java", "class A { void f() { f(); } }").errors, Contains("--call"));
}

TEST_CASE("Records and the newer forms of switch are traced") {
  const Shell shell;
  const bool is_new_enough =
      shell.run("${JAVA_HOME:+$JAVA_HOME/bin/}javac --release 17 --version").status == 0;
  if (!is_new_enough) return;
  const Finished finished = java(R"(
    record Pair(int first, Object rest) { Pair { if (first > 1) rest = new Pair(1, rest); } }
    static int sum(Object list) {
      switch (list == null ? 0 : 1) {
        case 0 -> System.out.print("");
        default -> { }
      }
      return !(list instanceof Pair pair) ? 0 : switch (pair.first()) {
        case 0 -> 0;
        default -> { yield pair.first() + sum(pair.rest()); }
      };
    })",
                                 "sum(new Pair(2, null));", "-f jsonl");
  CHECK(column(finished.output, "call", "name") == json{"Pair", "Pair", "sum", "sum", "sum"});
  CHECK(column(finished.output, "return", "value") == json{nullptr, nullptr, 0, 1, 3});
}

}  // namespace
}  // namespace unfold::test
