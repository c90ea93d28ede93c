#include <regex>

#include "sheets.hpp"
#include "unfold/core/packing.hpp"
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
  using enum Exercise;
  const int n = GENERATE(7, 15);
  const WorksheetPlan plan{
      .run = Fibonacci("{}", false).run(n), .exercises = {tree, trace, stack, count}, .copies = 30};
  for (const Sheet& key : make_keys(plan)) {
    CAPTURE(n, key.number);
    const auto& asked = key.questions;
    Statements statements;
    for (const Sheet::Question& blanks : {asked[0], asked[1]}) {
      CHECK(text_of(blanks.lines) == Expected(blanks).trace);
      statements.add_tree(blanks.lines);
    }
    const std::vector<std::string> calls = answers_in(asked[2].lines);
    CHECK(calls == Expected(asked[2]).stacks_at_calls.at(index_after(asked[2].prompt, "call")));
    statements.add_stack(calls);
    const Expected counted(asked[3]);
    CHECK(answers_in(asked[3].lines) ==
          std::vector{std::to_string(counted.stacks_at_calls.size()), std::to_string(counted.top)});

    CHECK(statements.given_away().empty());
    CHECK(!statements.opened.contains(calls.front()));
    CHECK(!statements.opened.contains(fmt::format("fib({})", counted.top)));
  }
}

TEST_CASE("the lines that a program prints are asked about as moves are") {
  const Run run = Fibonacci("{}", true).run(12);
  const auto ask = [&](Exercise exercise, std::uint64_t seed) {
    return make_keys({.run = run, .exercises = {exercise}, .seed = seed}).front().questions.front();
  };
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Sheet::Question moves = ask(Exercise::moves, seed);
    CHECK(answers_in(moves.lines) == Expected(moves).printed);
    const Sheet::Question move = ask(Exercise::move, seed);
    CHECK(text_of(move.lines[0]) == Expected(move).printed.at(index_after(move.prompt, "line")));
    const Sheet::Question stack = ask(Exercise::stack, seed);
    CHECK(answers_in(stack.lines) ==
          Expected(stack).stacks_at_lines.at(index_after(stack.prompt, "line")));

    const Sheet::Question mistake = ask(Exercise::mistake, seed);
    std::vector<std::string> listing;
    for (const Sheet::Line& line : mistake.lines) listing.push_back(line.pieces.back().text);
    CHECK(listing != Expected(mistake).printed);
    const std::vector<std::string> correction = answers_in(mistake.closing);
    listing.at(std::stoul(correction.at(0)) - 1) = correction.at(1);
    CHECK(listing == Expected(mistake).printed);
  }
}

TEST_CASE("no blank asks for a pointer's name or a value that was cut short") {
  const std::string argument = GENERATE("@{}", "[{}, …]");
  WorksheetPlan plan{.run = Fibonacci(argument, false).run(5), .copies = 5};
  for (const Sheet& key : make_keys(plan)) {
    for (const Sheet::Question& asked : key.questions) {
      CHECK(!answers_in(asked.lines).empty());
      for (const std::string& answer : answers_in(asked.lines)) CHECK_THAT(answer, !has("fib"));
    }
  }
  plan.exercises = {Exercise::stack};
  CHECK_THROWS_WITH(make_keys(plan), has("whose arguments can be worked out"));
}

TEST_CASE("a question is never about a call that was made before with another outcome") {
  ProgramRecorder builder({.code = "code"});
  for (const auto& [name, lines] : {std::pair{"again", 100}, {"again", 3}, {"once", 2}}) {
    builder.enter(builder.declare({name}), "[]");
    for (int line = 0; line < lines; ++line) builder.print(fmt::format("{}\n", line));
    builder.leave(Outcome::returned);
  }
  const Run run = std::move(builder).finish();
  CHECK_THAT(make_keys({run, {Exercise::moves}}).front().questions.front().prompt, has("once()"));
  CHECK_THROWS_WITH(make_keys({.run = run, .window = {.depth = 1}}), has("for a tree question"));
}

TEST_CASE("the code is shown without its opening comment, its tabs or its carriage returns") {
  CHECK(make_keys({.run = Fibonacci("{}", false).run(6)}).front().code ==
        std::vector<std::string>{"int fib(int n) {", "    return 0;", "}"});
}

TEST_CASE("a source file is a subject, and what it cannot be asked is refused with the reason") {
  const Shell shell;
  CHECK_THAT(shell.output("unfold worksheet $PROJECT/examples/hanoi.c -o s.pdf --key k.pdf -- 4 &&"
                          "pdftotext s.pdf -"),
             has("void TH(int n, char a, char b, char c) {") && has("call tree of TH(3,"));

  shell.output("unfold trace $PROJECT/examples/fib.cpp -o fib.jsonl");
  const auto refusal = [&](const std::string& options) {
    return shell.refusal("unfold worksheet fib.jsonl " + options);
  };
  CHECK_THAT(refusal("--questions pegs"), has("pegs question, which needs the puzzle"));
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
  run.code.clear();
  CHECK_THROWS_WITH(make_keys({run}), has("holds none"));
}

}  // namespace unfold::test
