#include "steps/programs.hpp"
#include "support/shell.hpp"

namespace unfold::test {

TEST_CASE("A step is its narration, and the call stack beside the pegs") {
  CHECK(Shell().output("unfold steps 2 --range 3") == R"(Move 3 of 3: Move disk 1 from B to C
TH(1, B, A, C) makes the last move, and the tower stands on C.

                      |      |      |
> TH(1, B, A, C)      |      |     =1=
  TH(2, A, B, C)      |      |    ==2==
----------------   ---+------+------+---
  call stack          A      B      C
)");
}

TEST_CASE("Every step of a run takes as many lines") {
  const std::string text =
      Shell().output(GENERATE(as<std::string>(), "unfold steps 4 --by call",
                              "unfold steps 64 --range 1000:1020", "unfold steps 5 --depth 2"));
  std::vector<int> places;
  for (int place = 0; const std::string& line : lines_of(text)) {
    if (line.starts_with("  call stack")) places.push_back(place);
    ++place;
  }
  REQUIRE(places.size() > 5);
  for (std::size_t step = 1; step < places.size(); ++step) {
    CHECK(places[step] - places[step - 1] == places[0] + 2);
  }
}

TEST_CASE("The steps by move are the moves, in the course's conventions") {
  const std::string options = "4 --pegs 左,Y,Z --base 1 --disk-one largest --args from,to";
  const Shell shell;
  CHECK(shell.output("unfold steps " + options + " | sed -n 's/^Move [0-9]* of 15: //p'") ==
        shell.output("unfold moves " + options));
}

TEST_CASE("Text streams at any size, and is refused where it cannot fit") {
  const Shell shell;
  CHECK_THAT(shell.output("(unfold steps 1000 --by call || true) | head -50"),
             has("Call TH(1000, A, B, C)"));
  CHECK_THAT(shell.refusal("unfold steps 64 -o steps.txt"), has("--range"));
}

TEST_CASE("A program whose calls print nothing goes by call, with its own lines and results") {
  const Shell shell;
  shell.write("fib.jsonl", saved(fibonacci(3)));
  const std::string text = shell.output("unfold steps fib.jsonl");
  CHECK_THAT(text,
             has("Step 2 of 11: Call fib(2)\nfib(3) pauses at line 5, and fib begins with n = 2."));
  CHECK_THAT(text, has("fib(0) returns 0\nfib(2) goes on at line 6."));
  CHECK_THAT(text, has("> fib(0) = 0\n"));
  CHECK_THAT(text, has("6: return a + fib(n - 2);\n"));
  CHECK_THAT(text, has("Step 11 of 11: 2\nThe program prints this."));
  CHECK_THAT(shell.refusal("unfold steps fib.jsonl --by move"), has("use --by call"));
  CHECK_THAT(shell.refusal("unfold steps fib.jsonl --range 3 --hide-base"), has("no steps"));
}

TEST_CASE("A runaway program's steps end with its failure, and status 1") {
  const Shell shell;
  shell.write("fact.jsonl", saved(runaway(10'000)));
  const Finished finished = shell.run("unfold steps fact.jsonl");
  CHECK(finished.status == 1);
  CHECK(finished.output.size() < 10'000'000);
  CHECK_THAT(
      finished.output.substr(finished.output.rfind("Step")),
      has("The program fails\nfact was called too deep\n\n> fact(-9996)\n") && has("9,985 more"));
}

}  // namespace unfold::test
