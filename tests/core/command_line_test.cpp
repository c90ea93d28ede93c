#include "support/shell.hpp"
#include "unfold/core/words.hpp"

namespace unfold::test {
namespace {

/// What a terminal would show of the script.
std::string on_terminal(const std::string& script, const std::string& typed = "") {
  return Shell().output("env -u NO_COLOR TERM=xterm script -qec " + word(script) + " /dev/null",
                        typed);
}

}  // namespace

TEST_CASE("bad input gets one sentence with the bad value and what is valid") {
  const std::vector<std::array<std::string, 3>> cases = {
      {"moves -3", "'-3'", "0 to 1,000"},
      {"moves 2.5", "'2.5'", "whole number"},
      {"moves 1001", "'1001'", "0 to 1,000"},
      {"moves 99999999999999999999999", "'9999", "0 to 1,000"},
      {"moves three", "'three'", "number of disks"},
      {"moves 3 4", "'4'", "one subject"},
      {"moves", "needs a subject", "unfold moves 3"},
      {"moves 3 --pegs A,B,A", "'A'", "different names"},
      {"moves 3 --pegs A,,C", "'A,,C'", "empty"},
      {"moves 3 --pegs A,B", "'A,B'", "three"},
      {"moves 3 --pegs $'A,B,\\e'", "\\x1b", "printable"},
      {"moves 3 --move-format '{form}'", "'{form}'", "{from}"},
      {"moves 3 --move-format '{to'", "'{to'", "{to}"},
      {"moves 3 --args from,from", "'from,from'", "from,via,to"},
      {"moves 3 --base 2", "'2'", "0 or 1"},
      {"moves 3 --range 5:8", "'5:8'", "<= 7"},
      {"moves 3 --range 3:2", "'3:2'", "A <= B"},
      {"moves 3 --solver stak", "'stak'", "did you mean 'stack'"},
      {"moves 3 --depth 1", "--depth", "trace"},
      {"moves 3 --totl", "'--totl'", "did you mean '--total'"},
      {"moves 3 --total -f csv", "--total", "no effect"},
      {"moves 3 --base 0 --base 1", "twice", "once"},
      {"moves 3 -o moves.xls", "'xls'", "text, csv or jsonl"},
      {"moves 3 --pegs", "--pegs", "missing"},
      {"moves 3 -- 4", "'4'", "only a program"},
      {"at 3 0", "'0'", "1 to 7"},
      {"at 3 8", "'8'", "1 to 7"},
      {"at 0 1", "'1'", "no moves"},
      {"trace 3 --focus 8", "'8'", "1 to 7"},
      {"trace 3 --depth -1", "'-1'", "or all"},
      {"trace 3 --solver stack --depth 1", "--depth", "makes none"},
      {"trace 'TH(3, A, B)'", "3 arguments", "from,via,to"},
      {"trace 'TH(3, A, B, C)' --pegs X,Y,Z", "'X,Y,Z'", "contradicts"},
      {"trace 'TH(3, P, Q)' --args from,to", "spare", "--pegs"},
      {"compare 3 --solvers stack", "'stack'", "two different"},
      {"tere 3", "'tere'", "did you mean 'tree'"},
      {"moves 64 -o f", "EB", "--range"},
      {"moves 64 > /dev/null", "EB", "--range"},
      {"trace 64 -o f", "limit", "--depth"},
      {"tree 64", "55,340,232,221,128,654,846 nodes", "--depth"},
      {"compare 64 --summary", "18,446,744,073,709,551,615 moves", "--range"},
  };
  const Shell shell;
  for (const auto& [command, bad, valid] : cases) {
    CHECK_THAT(shell.refusal("unfold " + command), has(bad) && has(valid));
  }
  CHECK(shell.output("ls -A").empty());
}

TEST_CASE("a written call is read by --args") {
  const Shell shell;
  const auto first_move = [&](const std::string& subject) {
    return shell.output("unfold moves --range 1 " + subject);
  };
  CHECK(first_move("'TH(2, X, Y, Z)'") == "Move disk 1 from X to Y\n");
  CHECK(first_move("\"hanoi(2,'A','C','B');\" --args from,to,via") == "Move disk 1 from A to B\n");
  CHECK(first_move("'h(2, 3, 1)' --args from,to") == "Move disk 1 from 3 to 2\n");
  CHECK(first_move("'h(P, Q, 2)' --args from,to,n --pegs P,Q,R") == "Move disk 1 from P to R\n");
}

TEST_CASE("a config file holds a course's choices, as people save it, and the command line wins") {
  const Shell shell;
  shell.write("course.cfg",
              "\xEF\xBB\xBF# Our book\r\n\r\nName =\u00A0go\rpegs = X, Y, Z\r\n"
              "move-format = \"{from} -> {to}\"\r\nhide-base = yes\r\ntotal = true");
  CHECK(shell.output("unfold trace 1 --config course.cfg") == "go(1, X, Y, Z)\n  1. X -> Z\n");
  CHECK(shell.output("unfold moves 1 --config course.cfg --pegs 1,2,3") ==
        "1 -> 3\nTotal moves: 1\n");
  const auto refusal = [&](const std::string& text) {
    shell.write("bad.cfg", text);
    return shell.refusal("unfold trace 1 --config bad.cfg");
  };
  CHECK_THAT(refusal("base = 1\npges = A,B,C"), has("bad.cfg:2") && has("did you mean 'pegs'"));
  CHECK_THAT(refusal("Our course\n"), has("bad.cfg:1") && has("comment with #"));
  CHECK_THAT(refusal("move-format = Move # of {step}"), has("# starts a comment"));
}

TEST_CASE("each example style is a config file that changes the trace") {
  const Shell shell;
  const auto styles = lines_of(shell.output("ls $PROJECT/examples/styles/*.cfg"));
  REQUIRE(styles.size() >= 4);
  for (const std::string& style : styles) {
    CHECK(shell.output("unfold trace 2 --config " + word(style)) != shell.output("unfold trace 2"));
  }
}

TEST_CASE("a failed or interrupted run leaves the old file as it was, and nothing else") {
  const Shell shell;
  shell.write("out", "precious");
  CHECK_THAT(shell.refusal("ulimit -f 100; unfold moves 20 -o out"), has("cannot write to 'out'"));
  CHECK(shell
            .run("set -m; unfold compare 20 -o out & until [ -s .unfold-* ]; do sleep 0.01; done;"
                 "kill -INT $!; wait $!")
            .status == 130);
  CHECK(shell.read("out") == "precious");
  CHECK(shell.output("ls -A") == "out\n");
}

TEST_CASE("no frame takes its place until all are written") {
  const Shell shell;
  const std::string old = shell.output("unfold steps 1 -o frame.svg > /dev/null; cat frame-0.svg");
  CHECK_THAT(shell.refusal("ln -s missing/file frame-2.svg; unfold steps 2 -o frame.svg"),
             has("frame-2.svg"));
  CHECK(shell.output("ls -A; cat frame-0.svg") == "frame-0.svg\nframe-1.svg\nframe-2.svg\n" + old);
}

TEST_CASE("every write is checked") {
  const Shell shell;
  for (const std::string command :
       {"moves 1 > /dev/full", "tree 1 -o /dev/full", "--help > /dev/full"}) {
    CHECK_THAT(shell.refusal("unfold " + command), has("No space left"));
  }
  CHECK_THAT(shell.refusal("unfold moves 1 -o missing/out"), has("No such file"));
  CHECK_THAT(shell.refusal("unfold moves 1 -o ."), has("directory"));
  CHECK_THAT(shell.refusal("unfold trace 1 -o r.jsonl; unfold moves r.jsonl -o ./r.jsonl"),
             has("is an input"));
}

TEST_CASE("a file keeps its permissions, and a link stays a link") {
  CHECK(Shell().output("touch real; chmod 640 real; ln -s real link; unfold moves 1 -o link;"
                       "stat -c %a real; readlink link; cat real") ==
        "640\nreal\nMove disk 1 from A to C\n");
}

TEST_CASE("text of any size streams, and ends quietly under head") {
  for (const std::string command :
       {"moves 64", "trace 1000", "explain 64", "compare 64", "trace 64 -f jsonl"}) {
    const Finished finished = Shell().run("unfold " + command + " | head -3");
    CHECK(finished.status == 0);
    CHECK(lines_of(finished.output).size() == 3);
    CHECK(finished.errors.empty());
  }
}

TEST_CASE("colour is for text on a terminal, unless NO_COLOR is set") {
  CHECK_THAT(on_terminal("unfold trace 1"), has("\033[36m1. Move"));
  for (const std::string script :
       {"NO_COLOR=1 unfold trace 1", "unfold trace 1 | cat", "unfold trace 1 -f latex"}) {
    CHECK_THAT(on_terminal(script), has("Move") && !has("\033"));
  }
}

TEST_CASE("with no subject, a terminal is asked for the number of disks") {
  CHECK_THAT(on_terminal("unfold moves --total", "2\n"),
             has("Number of disks: ") && has("Total moves: 3"));
}

TEST_CASE("a long write shows its progress on a terminal") {
  CHECK_THAT(on_terminal("timeout 3 unfold compare 27 -o /dev/null; true"), has("\r[") && has("%"));
}

}  // namespace unfold::test
