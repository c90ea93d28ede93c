#include <nlohmann/json.hpp>

#include "core/textbook.hpp"
#include "support/shell.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold::test {

using Json = nlohmann::json;

// 17 disks is enough for copied blocks to cross from four digits to five, and from five to six.
TEST_CASE("the listing and the trace are a textbook's, small or large") {
  const int disks = GENERATE(0, 1, 2, 3, 9, 10, 17);
  const int base = GENERATE(0, 1);
  const Textbook book(disks, base);
  const Shell shell;
  const std::string subject = fmt::format("{} --base {}", disks, base);
  CHECK((shell.output("unfold trace " + subject) == book.trace));
  CHECK((lines_of(shell.output("unfold moves " + subject)) == book.moves));

  std::string numbered;
  int step = 0;
  for (const std::string& move : book.moves) numbered += fmt::format("{0}:{1}:{0}\n", ++step, move);
  CHECK((shell.output("unfold moves " + subject +
                      " --move-format '{step}:Move disk {disk} from {from} to {to}:{step}'") ==
         numbered));
}

TEST_CASE("copied blocks have true numbers past 64 bits") {
  const Shell shell;
  const std::string moves =
      "unfold moves 70 -f csv --range 18446744073709540000:18446744073709570000";
  CHECK((shell.output(moves) == shell.output(moves + " --solver binary")));
}

TEST_CASE("a listing in CSV or JSON Lines replays on the pegs") {
  const Shell shell;
  const auto rows = lines_of(shell.output("unfold moves 5 -f csv --pegs 0,1,2"));
  const auto objects = lines_of(shell.output("unfold moves 5 -f jsonl --pegs 0,1,2"));
  REQUIRE(rows.size() == 32);
  CHECK(rows[0] == "move,disk,from,to");
  Board board(5);
  for (int number = 1; number <= 31; ++number) {
    const Json move = Json::parse(objects.at(number - 1));
    const int disk = move["disk"];
    const int from = std::stoi(move["from"].get<std::string>());
    const int to = std::stoi(move["to"].get<std::string>());
    CHECK(board.play(disk, from, to));
    CHECK(move["move"] == std::to_string(number));
    CHECK(rows[number] == fmt::format("{},{},{},{}", number, disk, from, to));
  }
  CHECK(board.solved());
}

TEST_CASE("at gives the move, the pegs and the stack that running up to it gives") {
  const Shell shell;
  const Textbook book(4);
  Board board(4);
  for (int number = 1; number <= 15; ++number) {
    const Json at = Json::parse(shell.output(fmt::format("unfold at 4 {} -f json", number)));
    const std::string from = at["from"];
    const std::string to = at["to"];
    CHECK(book.moves[number - 1] ==
          fmt::format("Move disk {} from {} to {}", at["disk"].get<int>(), from, to));
    REQUIRE(board.play(at["disk"], from[0] - 'A', to[0] - 'A'));
    CHECK(at["pegs"] == Json{{"A", board.pegs[0]}, {"B", board.pegs[1]}, {"C", board.pegs[2]}});
    CHECK(at["stack"] == Json(book.stacks[number - 1]));
  }
}

TEST_CASE("counts are exact") {
  const Shell shell;
  CHECK(shell.output("unfold count 3 -f json") ==
        "{\"moves\": \"7\", \"calls\": \"15\", \"depth\": 3}\n");
  CHECK(Json::parse(shell.output("unfold count 64 -f json")) ==
        Json{{"moves", "18446744073709551615"}, {"calls", "36893488147419103231"}, {"depth", 64}});
  CHECK(Json::parse(shell.output("unfold count 3 --base 1 -f json")) ==
        Json{{"moves", "7"}, {"calls", "7"}, {"depth", 2}});
  CHECK(shell.output("unfold count 2 -f csv --disk-one largest") ==
        "n,recurrence,closed_form,moves_of_disk_n\n0,0,0,\n1,1,1,1\n2,3,3,2\n");
}

TEST_CASE("a trace can show returns, and the pegs after each move") {
  const Shell shell;
  const std::string trace = shell.output("unfold trace 3 --returns --state --range 4:5");
  CHECK_THAT(trace, has("\nreturn from TH(3, A, B, C): 7 moves\n"));
  CHECK_THAT(trace, has("A: []  B: [2, 1]  C: [3]\n"));
  CHECK_THAT(trace, has("A: [1]  B: [2]  C: [3]\n"));
}

TEST_CASE("explain rewrites a level at a time, and ends with the moves") {
  const std::string text = Shell().output("unfold explain 'TH(3, X, Y, Z)'");
  CHECK(occurrences(text, "Step ") == 4);
  CHECK(occurrences(text, " becomes\n") == 7);
  CHECK_THAT(text, has("move 2 disks from X to Y, using Z"));
  CHECK_THAT(text, has("Now known: moves 2, 4, 6 (3 of 7)."));
  CHECK(text.ends_with("6. Move disk 2 from Y to Z\n7. Move disk 1 from X to Z\n"));
}

TEST_CASE("the text tree closes each branch at its last shown child") {
  const Shell shell;
  CHECK(shell.output("unfold tree 2 -f text --ascii --hide-base --range 1:2") ==
        "TH(2, A, B, C)\n"
        "|-- TH(1, A, C, B)\n"
        "|   `-- 1. Move disk 1 from A to B\n"
        "|-- 2. Move disk 2 from A to C\n"
        "`-- TH(1, B, A, C) [3 calls, 1 move: 3]\n");
  CHECK(occurrences(shell.output("unfold tree 6 -f text"), "└── ") == 63);
}

TEST_CASE("every convention shows in every view") {
  const Shell shell;
  const std::string options =
      " --name go --args from,to,via --base 1 --pegs L,M,R --disk-one largest"
      " --move-format '{disk} hops {from}{to}'";
  for (const std::string view :
       {"trace 2", "tree 2", "tree 2 -f text", "explain 2", "at 2 1", "compare 2"}) {
    const std::string text = shell.output(fmt::format("unfold {}{}", view, options));
    CHECK_THAT(text, has("go(1, L, M, R)") && has("2 hops LM") && !has("go(0"));
  }
}

TEST_CASE("side-by-side text lines up, whatever the width of its characters") {
  const std::string solvers =
      GENERATE("recursive,stack", "stack,binary", "binary,stack", "alternate,stack");
  std::vector<int> columns;
  for (const std::string& line :
       lines_of(Shell().output("unfold compare 10 --pegs 左,中央の柱,R --solvers " + solvers))) {
    if (occurrences(line, "Move disk") == 2)
      columns.push_back(display_width(line.substr(0, line.rfind("Move disk"))));
  }
  CHECK(columns == std::vector(1023, columns.at(0)));
}

TEST_CASE("LaTeX compiles alone and inside a document, and names stay text") {
  const Shell shell;
  const std::string view =
      GENERATE("trace 2 --state", "explain 2", "compare 4", "at 2 1", "count 2");
  shell.output("unfold " + view + R"( --name '</script>' --pegs 'a"b\,$x_1&%,{}' -o view.tex)");
  shell.write("outer.tex",
              R"(\documentclass{article}\begin{document}\input{view}The end.\end{document})");
  const auto text_of = [&](const std::string& name) {
    return shell.output(
        fmt::format("pdflatex -halt-on-error {0} >&2 && pdftotext -layout {0}.pdf -", name));
  };
  CHECK_THAT(text_of("view"), has("</script>(") && has("a\"b\\") && has("$x_1&%") && has("{}"));
  CHECK_THAT(text_of("outer"), has("The end."));
}

TEST_CASE("xelatex sets other scripts") {
  CHECK_THAT(Shell().output("unfold trace 1 --pegs 左,Б,γ -o t.tex && xelatex -halt-on-error t >&2 "
                            "&& pdftotext t.pdf -"),
             has("左") && has("Б") && has("γ"));
}

TEST_CASE("names stay text in Markdown, as cmark-gfm reads it") {
  const std::string view = GENERATE("compare 1", "trace 1", "explain 1");
  const std::string html = Shell().output(
      "unfold " + view + " -f markdown --pegs '<b>|,*x*,```' | cmark-gfm -e table --unsafe");
  CHECK_THAT(html, has("TH(1, &lt;b&gt;|, *x*, ```)"));
}

}  // namespace unfold::test
