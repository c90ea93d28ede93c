#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace unfold::test {
namespace {

const std::vector<std::string> variants = {"3 --rules cyclic --goal B",
                                           "3 --rules adjacent --base 1", "5 --pegs A,B,C,D",
                                           "--start 'A=2,1 B=3' --goal 'A=3 B=2,1'",
                                           "--start 'x=1,3 y=2' --pegs x,y,z --disk-one largest"};

TEST_CASE("a variant's saved trace gives the same views, and its moves are optimal by its rules") {
  const Shell shell;
  const std::string puzzle = GENERATE(from_range(variants));
  INFO(puzzle);
  shell.output("unfold trace -o run.jsonl " + puzzle);
  for (const std::string view : {"moves ", "trace --state ", "explain ", "tree ",
                                 "steps --by call ", "count ", "compare ", "states "}) {
    const std::string command = "unfold " + view;
    CHECK(shell.output(command + "run.jsonl") == shell.output(command + puzzle));
  }
  CHECK_THAT(shell.output("unfold worksheet run.jsonl --seed 1 -f text"),
             has("The Towers of Hanoi"));
  const std::string options = puzzle.starts_with('-') ? puzzle : "-n " + puzzle;
  CHECK_THAT(shell.output("unfold moves run.jsonl | unfold check - " + options), has("optimal"));
}

TEST_CASE("the last row of a variant's recurrence is the number of moves that it lists") {
  const Shell shell;
  const std::string puzzle =
      GENERATE("6 --rules cyclic", "5 --rules adjacent", "5 --rules adjacent --start B",
               "9 --pegs A,B,C,D,E", "--start 'A=4,1 B=3 C=2'");
  CHECK(
      shell.output("unfold count -f csv " + puzzle + " | tail -1 | awk -F, '{print $(NF - 1)}'") ==
      shell.output("unfold moves " + puzzle + " | wc -l"));
}

TEST_CASE("five pegs are not called proven") {
  const Shell shell;
  CHECK_THAT(shell.output("unfold count 8 --pegs A,B,C,D,E"), has("best known"));
  CHECK(nlohmann::json::parse(shell.output("unfold count 8 --pegs A,B,C,D,E -f json"))["proven"] ==
        false);
}

TEST_CASE("a written call keeps the course's cycle") {
  CHECK(Shell().output("unfold moves 'TH(1, A, C, B)' --rules cyclic") ==
        "Move disk 1 from A to B\n");
}

TEST_CASE("a puzzle that is wrongly written, or not solved, is refused with the reason") {
  const auto [options, reason] = GENERATE(table<std::string, std::string>({
      {"3 --rules cyclic --pegs A,B,C,D", "use three pegs"},
      {"--start 'A=2 B=1' --pegs A,B,C,D", "whole tower"},
      {"--start 'A=2 B=1' --rules adjacent", "whole tower"},
      {"3 --rules cyclic --solver binary", "use the recursive or the stack solver"},
      {"3 --pegs A,B,C,D --args from,to", "add via"},
      {"3 --pegs 1,2,3,4,5,6,7,8,9", "from 3 to 8"},
      {"3 --rules cylic", "did you mean 'cyclic'"},
      {"3 --goal A", "nothing to move"},
      {"3 --goal D", "'D' is not A, B or C"},
      {"4 --start 'A=3,2 B=1'", "has 3 disks, but the puzzle has 4"},
      {"--start 'A=1,2'", "disk 2 lies on the smaller disk 1"},
      {"--start 'A=3 B=1'", "disk 2 is missing"},
      {"--start 'A=2,1 B=1'", "disk 1 twice"},
      {"--start 'A=2 A=1'", "names A twice"},
      {"'TH(3, A, B, C)' --goal B", "written call"},
  }));
  CHECK_THAT(Shell().refusal("unfold moves " + options), has(reason));
}

TEST_CASE("a saved trace keeps its rules") {
  CHECK_THAT(
      Shell().refusal("unfold trace 2 -f jsonl > run.jsonl; unfold moves run.jsonl --rules cyclic"),
      has("saved with other rules"));
}

TEST_CASE("steps --with stops on a program's illegal move, and shows it") {
  const Shell shell;
  shell.write("bug.c", R"(#include <stdio.h>
void hanoi(int n, char source, char aux, char dest) {
  if (n == 0) return;
  hanoi(n - 1, source, aux, dest);
  printf("%c -> %c\n", source, dest);
  hanoi(n - 1, aux, source, dest);
}
int main(void) { printf("Towers\n"); hanoi(3, 'A', 'B', 'C'); }
)");
  const Finished finished = shell.run("unfold steps 3 --with bug.c");
  CHECK(finished.status == 1);
  const std::string last = finished.output.substr(finished.output.rfind("\nStep "));
  CHECK_THAT(last, has("Illegal: A -> C"));
  CHECK_THAT(last, has("disk 2 may not go on the smaller disk 1"));
  CHECK_THAT(last, has("> hanoi(2, "));
  CHECK(last.find("==2==") < last.find("=1="));
}

TEST_CASE("steps --with a right listing ends with the same pegs as the solver's steps") {
  const Shell shell;
  const std::string puzzle = GENERATE("3", "2 --rules cyclic", "4 --pegs A,B,C,D");
  const std::string disks = " | grep -oE '=+[0-9]=+|\\|'";
  CHECK(shell.output("unfold moves " + puzzle + " > moves.txt; unfold steps --with moves.txt " +
                     puzzle + disks) == shell.output("unfold steps " + puzzle + disks));
}

TEST_CASE("steps --with names the first wasted move") {
  const Shell shell;
  shell.write("moves.txt", "A -> B\nB -> C\n");
  const Finished finished = shell.run("unfold steps 1 --with moves.txt");
  CHECK(finished.status == 1);
  CHECK(occurrences(finished.output, "wastes a move: it is shorter to take disk 1 from A to C") ==
        1);
}

}  // namespace
}  // namespace unfold::test
