#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace unfold::test {

TEST_CASE("a wrong listing is explained at its first departure and its first illegal move") {
  const Shell shell;
  shell.write("ada.txt", "Hanoi\nA -> C\nA -> C\nB -> C\n");
  const Finished finished = shell.run("unfold check ada.txt -n 2 --verbose");
  CHECK(finished.status == 1);
  CHECK(finished.output == R"(ada.txt: illegal: move 2 of 3 breaks a rule.

ada.txt:2: move 1 leaves the optimal solution

  A -> C

The pegs before it:

   |      |      |
  =1=     |      |
 ==2==    |      |
---+------+------+---
   A      B      C

Expected 'Move disk 1 from A to B', made by the last of these calls:

TH(2, A, B, C)
  TH(1, A, C, B)

ada.txt:3: move 2 is illegal

  A -> C

The rule: disk 2 may not go on the smaller disk 1.

The pegs before it:

   |      |      |
   |      |      |
 ==2==    |     =1=
---+------+------+---
   A      B      C

Read as '{from} -> {to}', with the pegs A, B, C; skipped 1 line.

ada.txt:1: Hanoi
)");
  CHECK(
      shell.run("unfold check ada.txt -n 2 -f json")
          .output.starts_with(
              R"([{"file": "ada.txt", "verdict": "illegal", "moves": 3, "first_illegal": 2, "first_departure": 1)"));
}

TEST_CASE("Unfold's own listings and traces are optimal") {
  const Shell shell;
  for (const char* view :
       {"moves", "moves --total", "moves -f csv", "moves -f jsonl", "trace", "trace --returns",
        "trace --state", "trace --args from,to", "trace -f jsonl", "trace -f markdown",
        "trace -f latex", "trace --solver stack", "trace --solver binary",
        "trace --solver alternate", "tree -f text"}) {
    for (const char* pegs : {"A,B,C", "1,2,3", "0,1,2"}) {
      INFO(view << " --pegs " << pegs);
      CHECK_THAT(shell.output(std::string("unfold ") + view + " 4 --pegs " + pegs +
                              " | unfold check - -n 4"),
                 has("-: optimal: 4 disks"));
    }
  }
}

TEST_CASE("CRLF, a byte-order mark and UTF-16 change nothing") {
  const Shell shell;
  const std::string plain = shell.output("unfold moves 3 > plain; unfold check - -n 3 < plain");
  for (const char* save :
       {"sed 's/$/\\r/' plain", "printf '\\xEF\\xBB\\xBF'; cat plain", "iconv -t UTF-16 plain",
        "tr '\\n' '\\r' < plain", "printf '\\xFE\\xFF'; iconv -t UTF-16BE plain"}) {
    CHECK(shell.output(std::string("(") + save + ") | unfold check - -n 3") == plain);
  }
}

TEST_CASE("binary and endless input get an answer") {
  const Shell shell;
  const auto answer = [&](const std::string& source) {
    return shell.run(source + " | unfold check - -n 3").output;
  };
  CHECK_THAT(answer("cat /dev/zero"), has("unreadable: line 1 is longer than the limit"));
  CHECK_THAT(answer("printf 'A -> C\\0\\n'"), has("unreadable: line 1 is binary"));
  CHECK_THAT(answer("yes 'A -> B'"), has("illegal: move 2 of") && has("The rest was not read"));
  CHECK_THAT(answer("(unfold moves 3; yes '')"), has("unreadable: it passes the limit"));
  CHECK_THAT(answer("seq 9000 | tr 0-9 j-s"), has("worded in more than 5,000 ways"));
}

TEST_CASE("a class gets a row a file, and one bad file does not stop the rest") {
  const Shell shell;
  shell.output(
      "mkdir -p class/cy class/.git; cd class; unfold moves 3 > ada.txt; unfold moves 2 > "
      "'=bob.txt'; printf '\\0' > cy/out; touch .git/HEAD; mkfifo pipe");
  const Finished table = shell.run("unfold check class gone.txt -n 3");
  CHECK(table.status == 2);
  CHECK_THAT(table.output, has("4 files: 1 optimal, 1 unfinished, 2 unreadable.") &&
                               has("gone.txt: cannot read"));

  const auto rows =
      lines_of(shell.run("cd class; unfold check =bob.txt ada.txt -n 3 -f csv").output);
  REQUIRE(rows.size() == 3);
  CHECK(rows[0] == "file,verdict,moves,first_illegal,first_departure,passed_over,note,read_as");
  CHECK(rows[1].starts_with("'=bob.txt,unfinished,3,,1,0,"));
  CHECK(rows[2] == "ada.txt,optimal,7,,,0,,Move disk {disk} from {from} to {to}");

  const auto json = nlohmann::json::parse(shell.run("unfold check class -n 3 -f json -v").output);
  REQUIRE(json.size() == 3);
  CHECK(json[0]["moves_needed"] == "7");
  CHECK(json[2]["file"] == "class/cy/out");
  CHECK(shell.run("unfold check class/*.txt -n 3").status == 1);
}

TEST_CASE("check reads a program as text, and never runs it") {
  const Shell shell;
  shell.write("evil.c", "#include <stdio.h>\nint main(void) { fopen(\"ran\", \"w\"); }\n");
  CHECK(shell.run("unfold check evil.c -n 3").status == 2);
  CHECK_FALSE(std::filesystem::exists(shell.path("ran")));
}

TEST_CASE("a program with a right sample run in a comment is no listing") {
  const Shell shell;
  shell.output(
      "mkdir class; (echo '# A sample run'; unfold moves 3) > class/ada.c; (echo "
      "'#include <stdio.h>'; unfold moves 3) > class/bo.txt");
  CHECK_THAT(shell.run("unfold check class -n 3").output,
             has("ada.c: it is a program") && has("bo.txt: it is a program"));
}

TEST_CASE("the marks may be written among the answers, again and again") {
  const Shell shell;
  shell.output("mkdir class; unfold moves 3 > class/ada.txt");
  for (const std::string name : {"class/marks.csv", "class/marks.json", "class/marks.txt"}) {
    shell.output("unfold check class -n 3 -o " + name);
    const std::string first = shell.read(name);
    shell.output("unfold check class -n 3 -o " + name);
    CHECK(shell.read(name) == first);
    CHECK_THAT(first, !has("marks"));
  }
}

TEST_CASE("a course's config file names the pegs and the function") {
  const Shell shell;
  shell.write("course.ini", "pegs = X,Z,Y\nname = hanoi\ndisks = 2\n");
  CHECK_THAT(shell.run("echo 'X -> Y' | unfold check - --config course.ini").output,
             has("hanoi(2, X, Z, Y)"));
}

TEST_CASE("check refuses bad usage, and never writes over an answer") {
  const Shell shell;
  shell.output("mkdir class empty; unfold moves 3 > class/ada.txt");
  CHECK_THAT(shell.refusal("unfold check class"), has("the number of disks"));
  CHECK_THAT(shell.refusal("unfold check -n 3"), has("needs a file"));
  CHECK_THAT(shell.refusal("unfold check class -n 2.5"), has("'2.5'"));
  CHECK_THAT(shell.refusal("unfold check empty -n 3"), has("no files"));
  CHECK_THAT(shell.refusal("unfold check - - -n 3"), has("only once"));
  CHECK_THAT(shell.refusal("unfold check class -n 3 --pattern '{from}'"), has("needs {to}"));
  CHECK_THAT(shell.refusal("unfold check class -n 3 -f csv --verbose"), has("--verbose"));
  CHECK_THAT(shell.refusal("unfold check class -n 3 -o class/ada.txt"), has("would be lost"));
  CHECK(shell.read("class/ada.txt") == shell.output("unfold moves 3"));
}

TEST_CASE("a banner that states the rules is not taken for moves") {
  const std::string banner =
      GENERATE("Rules: A->B, B->C, C->A", "Cyclic Hanoi (A -> B -> C -> A)", "A <-> B <-> C",
               "Disks only move clockwise: A to B, B to C, C to A", "Use A->B, B->A, B->C, C->B");
  const std::string wording = GENERATE("{from} -> {to}", "Move disk {disk} from {from} to {to}");
  const std::string rules = GENERATE(" --rules cyclic", " --rules adjacent");
  CAPTURE(banner, wording, rules);
  CHECK_THAT(Shell().output("(echo " + word(banner) + "; unfold moves 3 --move-format " +
                            word(wording) + rules + ") | unfold check - -n 3" + rules),
             has("optimal"));
}

TEST_CASE("four pegs may be numbered") {
  const Shell shell;
  CHECK_THAT(shell.output("unfold moves 4 --pegs 1,2,3,4 | unfold check - -n 4 --pegs A,B,C,D"),
             has("optimal"));
}

}  // namespace unfold::test
