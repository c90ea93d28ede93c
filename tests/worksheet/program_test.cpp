#include <regex>

#include "sheets.hpp"
#include "unfold/app/saved_trace.hpp"
#include "unfold/core/packing.hpp"
#include "unfold/program/comments.hpp"
#include "unfold/program/recorder.hpp"

namespace unfold::test {
namespace {

int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

/// A recorded run of `fib`, with `argument` as the format of its arguments.
class Fibonacci {
 public:
  Fibonacci(std::string argument, bool prints) : argument_(std::move(argument)), prints_(prints) {}

  Run run(int n) && {
    call(n);
    return std::move(builder_).finish();
  }

 private:
  void call(int n) {
    const std::string argument = fmt::format(fmt::runtime(argument_), n);
    builder_.enter(
        builder_.declare({"fib", {"n"}}),
        packed(Value::list(
            {{argument.ends_with("…]") ? Value::Kind::unknown : Value::Kind::word, argument}})));
    if (n >= 2) {
      call(n - 1);
      if (prints_) builder_.print(fmt::format("in {}\n", n));
      call(n - 2);
    }
    builder_.leave(Outcome::returned, std::to_string(fib(n)));
  }

  std::string argument_;
  bool prints_;
  ProgramRecorder builder_{
      {"fib.c", "// Prints 8.\r\n/* A\r\n B */\r\nint fib(int n) {\r\n\treturn 0;\r\n}\r\n"}};
};

/// What `fib(n)` does, worked out apart from any recording.
struct Expected {
  explicit Expected(const Sheet::Question& asked)
      : top(std::stoi(asked.prompt.substr(asked.prompt.find("fib(") + 4))) {
    call(top, {});
  }

  void call(int n, std::vector<std::string> stack) {
    const std::string indent(2 * stack.size(), ' ');
    stack.push_back(fmt::format("fib({})", n));
    stacks_at_calls.push_back(stack);
    trace += fmt::format("{}fib({}) = {}\n", indent, n, fib(n));
    if (n < 2) return;
    call(n - 1, stack);
    printed.push_back(fmt::format("in {}", n));
    stacks_at_lines.push_back(stack);
    call(n - 2, stack);
  }

  int top;
  std::string trace;
  std::vector<std::string> printed;
  std::vector<std::vector<std::string>> stacks_at_calls;
  std::vector<std::vector<std::string>> stacks_at_lines;
};

std::size_t index_after(const std::string& prompt, const std::string& noun) {
  std::smatch match;
  REQUIRE(std::regex_search(prompt, match, std::regex(noun + R"(\s(\d+))")));
  return std::stoul(match[1]) - 1;
}

}  // namespace

TEST_CASE("a program's key is right, and its sheet shows nothing that it asks for") {
  const int n = GENERATE(7, 15);
  const WorksheetPlan plan{.run = Fibonacci("{}", false).run(n),
                           .kinds = {GENERATE("tree", "trace"), "stack", "count"},
                           .copies = 30};
  for (const Sheet& key : make_keys(plan)) {
    CAPTURE(n, key.copy);
    const auto& asked = key.questions;
    Statements statements;
    const Sheet::Question& blanks = asked[0];
    const std::string pattern =
        std::regex_replace(text_of(blanks.lines), std::regex(R"([()])"), R"(\$&)");
    CHECK(std::regex_match(Expected(blanks).trace, std::regex(std::regex_replace(
                                                       pattern, std::regex(R"(\?)"), "[^ \n]+"))));
    statements.add_tree(blanks.lines);
    const std::vector<std::string> calls = stack_in(asked[1]);
    CHECK(calls == Expected(asked[1]).stacks_at_calls.at(index_after(asked[1].prompt, "call")));
    statements.add_stack(calls);
    const Expected counted(asked[2]);
    CHECK(answers_in(asked[2].lines) ==
          std::vector{std::to_string(counted.stacks_at_calls.size()), std::to_string(counted.top)});

    CHECK(statements.given_away().empty());
    CHECK(!statements.opened.contains(calls.front()));
    CHECK(!statements.opened.contains(fmt::format("fib({})", counted.top)));
  }
}

TEST_CASE("a class of thirty gets the usual questions on one small run") {
  CHECK(make_keys({.run = Fibonacci("{}", false).run(7), .copies = 30}).back().questions.size() >=
        2);
}

TEST_CASE("the lines that a program prints are asked about as moves are") {
  const Run run = Fibonacci("{}", true).run(12);
  const auto ask = [&](const std::string& kind, std::uint64_t seed) {
    return make_keys({.run = run, .kinds = {kind}, .seed = seed}).front().questions.front();
  };
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Sheet::Question moves = ask("moves", seed);
    CHECK(answers_in(moves.lines) == Expected(moves).printed);
    const Sheet::Question move = ask("move", seed);
    CHECK(text_of(move.lines[0]) == Expected(move).printed.at(index_after(move.prompt, "line")));
    const Sheet::Question stack = ask("stack", seed);
    CHECK(stack_in(stack) == Expected(stack).stacks_at_lines.at(index_after(stack.prompt, "line")));

    const Sheet::Question mistake = ask("mistake", seed);
    std::vector<std::string> listing;
    for (const Sheet::Line& line : mistake.lines) listing.push_back(line.pieces.back().text);
    CHECK(listing != Expected(mistake).printed);
    const std::vector<std::string> correction = answers_in(mistake.closing);
    listing.at(std::stoul(correction.at(0)) - 1) = correction.at(1);
    CHECK(listing == Expected(mistake).printed);
  }
}

TEST_CASE("no blank asks for a value that was cut short") {
  const std::string argument = "[{}, …]";
  WorksheetPlan plan{.run = Fibonacci(argument, false).run(5), .copies = 5};
  for (const Sheet& key : make_keys(plan)) {
    for (const Sheet::Question& asked : key.questions) {
      CHECK(!answers_in(asked.lines).empty());
      for (const std::string& answer : answers_in(asked.lines)) CHECK_THAT(answer, !has("fib"));
    }
  }
  plan.kinds = {"stack"};
  CHECK_THROWS_WITH(make_keys(plan), has("whose arguments can be worked out"));
}

TEST_CASE("a very long value is cut before any question is drawn up") {
  const Sheet key = make_keys({Fibonacci("{}" + std::string(100'000, 'x'), true).run(5)}).front();
  for (const Sheet::Question& asked : key.questions)
    CHECK(asked.prompt.size() + text_of(asked.lines).size() < 3000);
}

TEST_CASE("a question is never about a call that was made before with another outcome") {
  ProgramRecorder builder({.code = "code"});
  for (const auto& [name, lines] : {std::pair{"again", 100}, {"again", 3}, {"once", 2}}) {
    builder.enter(builder.declare({name}), "[]");
    for (int line = 0; line < lines; ++line) builder.print(fmt::format("{}\n", line));
    builder.leave(Outcome::returned);
  }
  const Run run = std::move(builder).finish();
  CHECK_THAT(make_keys({run, {"moves"}}).front().questions.front().prompt, has("once()"));
  CHECK_THROWS_WITH(make_keys({.run = run, .window = {.depth = 1}}), has("for a tree question"));
}

TEST_CASE("the code is shown without its comments, its tabs or its carriage returns") {
  CHECK(make_keys({.run = Fibonacci("{}", false).run(6)}).front().code ==
        std::vector<std::string>{"int fib(int n) {", "    return 0;", "}"});
}

TEST_CASE("the first call's result is always a blank") {
  for (const Sheet& key :
       make_keys({.run = Fibonacci("{}", false).run(6), .kinds = {"trace"}, .copies = 8})) {
    CHECK(key.questions[0].lines[0].pieces.back().is_blank());
  }
}

TEST_CASE("comments go, and whatever only looks like one stays") {
  CHECK(without_comments(R"code(a = 1'000; /* b */ c // d
  // e
f("//g\" /*", '"'); // h
R"x(i // )" j)x")code",
                         Dialect::c) ==
        "a = 1'000;  c \nf(\"//g\\\" /*\", '\"'); \nR\"x(i // )\" j)x\"");
  CHECK(without_comments("def f(n):\n  \"\"\">>> f(4)\n  24\"\"\"\n  return n // 2, '#' # 24\n",
                         Dialect::python) == "def f(n):\n  return n // 2, '#' \n");
}

TEST_CASE("a result that the code states, or that a call prints, is never asked for") {
  ProgramRecorder recorder({"f.c", "assert(f(3)==30);"});
  for (int n = 3; n >= 0; --n)
    recorder.enter(recorder.declare({"f", {"n"}}), fmt::format("[{}]", n));
  for (int n = 0; n <= 3; ++n) {
    if (n == 2) recorder.print("giving 20\n");
    recorder.leave(Outcome::returned, std::to_string(10 * n));
  }
  for (const Sheet& key :
       make_keys({.run = std::move(recorder).finish(), .kinds = {"trace"}, .copies = 10})) {
    for (const std::string& answer : answers_in(key.questions[0].lines))
      CHECK((answer != "30" && answer != "20"));
  }
}

TEST_CASE("a search's one result, and a subset, are each asked for once and shown nowhere") {
  const Shell shell;
  shell.write("search.c", R"(int search(int lo, int hi) { // search(0, 90) = 77
  int mid = (lo + hi) / 2;
  return mid == 77 ? mid : mid < 77 ? search(mid + 1, hi) : search(lo, mid - 1);
}
int main(void) { return search(0, 90) * 0; })");
  shell.write("subsets.c", R"(#include <stdio.h>
char chosen[4];
void subsets(int i) {
  if (i == 3) { puts(chosen); return; }
  chosen[i] = 'x'; subsets(i + 1);
  chosen[i] = 'o'; subsets(i + 1);
}
int main(void) { subsets(0); })");
  for (const std::string name : {"search", "subsets"}) {
    const std::string saved = shell.output("unfold trace -f jsonl " + name + ".c");
    StringReader reader(saved);
    for (const Sheet& key : make_keys({.run = read_saved_trace(reader).run, .copies = 3})) {
      std::string shown;
      std::vector<std::string> answers;
      for (const Sheet::Question& asked : without_answers(key).questions)
        shown += text_of(asked.lines);
      for (const Sheet::Question& asked : key.questions) {
        if (!asked.prompt.starts_with("Count"))
          std::ranges::copy(answers_in(asked.lines), std::back_inserter(answers));
      }
      for (const std::string& answer : answers) {
        CAPTURE(answer, shown);
        CHECK(std::ranges::count(answers, answer) == 1);
        CHECK_THAT(shown, !has(" " + answer + "\n") && !has(" " + answer + " "));
      }
      CHECK_THAT(key.code.front(), !has("77"));
    }
  }
}

TEST_CASE("arrays and nodes are asked for as a call leaves them") {
  const Shell shell;
  shell.write("sums.c", R"(void sums(int a[], int i) {
  if (i == 0) return;
  sums(a, i - 1);
  a[i] += a[i - 1];
}
int main(void) { int a[] = {3, 1, 4, 1, 5}; sums(a, 4); })");
  shell.write("turn.c", R"(struct Node { int key; struct Node* next; };
void turn(struct Node* node) {
  if (!node->next) return;
  turn(node->next);
  node->next->next = node;
  node->next = 0;
}
int main(void) { struct Node c = {30, 0}, b = {20, &c}, a = {10, &b}; turn(&a); })");
  const auto key_to = [&](const std::string& file) {
    return shell.output("unfold worksheet " + file +
                        " --questions data -o s.pdf --key k.csv && tail -1 k.csv");
  };
  const std::string sums = key_to("sums.c");
  CHECK_THAT(sums,
             has(occurrences(sums, ", 3) first returns") == 1 ? "3; 4; 8; 9; 5" : "3; 4; 8; 1; 5"));
  CHECK_THAT(key_to("turn.c"), has("turn(20 → 30 → null) first returns") && has("20; null"));
  CHECK_THAT(shell.output("pdftotext s.pdf -"), has("node 20"));
}

TEST_CASE("a source file is a subject, and what it cannot be asked is refused with the reason") {
  const Shell shell;
  CHECK_THAT(shell.output("unfold worksheet $PROJECT/examples/hanoi.c -o s.pdf --key k.pdf -- 4 &&"
                          "pdftotext s.pdf -"),
             has("void TH(int n, char a, char b, char c) {") && has("call tree of TH("));

  shell.output("unfold trace $PROJECT/examples/fib.cpp -o fib.jsonl");
  const auto refusal = [&](const std::string& options) {
    return shell.refusal("unfold worksheet fib.jsonl " + options);
  };
  CHECK_THAT(refusal("--questions pegs"), has("no kind of question called 'pegs'"));
  CHECK_THAT(refusal("--questions tree,moves"), has("needs a call that prints"));
  CHECK_THAT(refusal("--questions tree,tree,tree,tree,tree"), has("a larger input"));
  CHECK_THAT(refusal("--focus 2"), has("--focus counts in a program's whole run"));
  CHECK_THAT(refusal("--base 1"), has("--base"));
  CHECK_THAT(shell.refusal("unfold trace fib.jsonl --depth 1 -f jsonl | unfold worksheet -"),
             has("only a part of the run was saved"));
  CHECK_THAT(shell.refusal("unfold worksheet $PROJECT/examples/missing_base.c"),
             has("needs a run that ends well"));
}

TEST_CASE("a run with no code, or no calls, is refused") {
  Run run = Fibonacci("{}", false).run(1);
  CHECK_THROWS_WITH(make_keys({run}), has("fib.c has no call to follow by hand"));
  run.source = ProgramRecorder().finish().source;
  CHECK_THROWS_WITH(make_keys({run}), has("fib.c has no call to follow by hand"));
  CHECK_THROWS_WITH(make_keys({ProgramRecorder().finish()}), has("holds none"));
}

}  // namespace unfold::test
