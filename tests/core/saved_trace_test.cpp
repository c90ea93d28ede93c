#include <nlohmann/json.hpp>

#include "support/shell.hpp"
#include "unfold/core/words.hpp"

namespace unfold::test {
namespace {

const std::string program = R"({"version": 1}
{"event": "output", "text": "start\n"}
{"event": "call", "name": "f", "args": [2, "x"], "params": ["n", "s"]}
{"event": "call", "name": "f", "args": [1, "x"], "params": ["n", "s"]}
{"event": "call", "name": "g", "args": [[1, 2]]}
{"event": "output", "text": "caf?\n", "bytes": "Y2Fm6Qo="}
{"event": "return", "threw": "oops"}
{"event": "return", "value": 1}
{"event": "output", "text": "middle\n"}
{"event": "call", "name": "f", "args": [1, "x"], "params": ["n", "s"]}
{"event": "return", "value": 1}
{"event": "return", "value": 2}
)";

}  // namespace

TEST_CASE("every view of a saved puzzle is the view of the puzzle") {
  const Shell shell;
  const std::string options =
      R"( --name 'a"b\' --args from,to --base 1 --pegs 左,{},C --disk-one largest --move-format '{step}) {to}')";
  for (const std::string& line :
       lines_of(shell.output("unfold trace 4 -f jsonl" + options + " | tee run.jsonl"))) {
    CHECK(nlohmann::json::parse(line).is_object());
  }
  for (const auto* view : {"moves {}", "trace {} --state", "trace {} -f jsonl", "tree {} --depth 2",
                           "explain {}", "count {}", "at {} 5", "compare {}"}) {
    CHECK(shell.output("unfold " + fmt::format(fmt::runtime(view), "run.jsonl")) ==
          shell.output("unfold " + fmt::format(fmt::runtime(view), "4") + options));
  }
  CHECK_THAT(shell.output("unfold trace run.jsonl --name go --pegs P,Q,R"), has("go(4, P, R)"));
}

TEST_CASE("a part of a puzzle, or another solver's run, is saved as it is shown") {
  const Shell shell;
  for (const std::string run :
       {"64 --depth 3", "250 --focus 77", "5 --range 9:12 --hide-base", "3 --solver stack",
        "64 --solver binary --range 5:9", "0", "0 --base 1", "12"}) {
    CHECK((shell.output(fmt::format("unfold trace {} -f jsonl | unfold trace -", run)) ==
           shell.output("unfold trace " + run)));
  }
}

TEST_CASE("a trace that another program wrote is read, and saved again whole") {
  const Shell shell;
  const std::string trace =
      "start\nf(2, x) = 2\n  f(1, x) = 1\n    g([1, 2]) threw oops\n      1. caf\uFFFD\n"
      "  2. middle\n  f(1, x) = 1 (repeat)\n";
  CHECK(shell.output("unfold trace -", program) == trace);
  const std::string saved = shell.output("unfold trace - -f jsonl", program);
  CHECK_THAT(saved, has(R"("bytes": "Y2Fm6Qo=")"));
  CHECK(shell.output("unfold trace -", saved) == trace);
  CHECK(shell.output("unfold trace - -f jsonl", saved) == saved);
}

TEST_CASE("a part of a program's run keeps its true numbers and counts") {
  const Shell shell;
  for (const std::string window :
       {"--depth 0", "--depth 1", "--range 2:2", "--hide-base", "--focus 2"}) {
    const std::string saved = shell.output("unfold trace - -f jsonl " + window, program);
    CHECK(shell.output("unfold trace -", saved) ==
          shell.output("unfold trace - " + window, program));
    CHECK(shell.output("unfold count - -f json", saved) ==
          shell.output("unfold count - -f json", program));
  }
}

TEST_CASE("traces that version 0.1 saved open whole, and give the text that it gave") {
  CHECK(Shell()
            .output(R"(cd $PROJECT/tests/core/released
    grep '^\$ ' expected.txt | while read -r line; do echo "$line"; ${line#$ } 2>&1; done |
      diff expected.txt - || true)")
            .empty());
}

TEST_CASE("any JSON is a value, and is saved again as what it was") {
  const Shell shell;
  const std::string saved = shell.output("unfold trace - -f jsonl", R"({"version": 1}
    {"event": "call", "name": "f", "args": [[1, 2], {"k": "v"}, null]}
    {"event": "return", "value": 51090942171709440000})");
  CHECK_THAT(saved, has(R"("args": [[1, 2], {"map": [["k", "v"]]}, null])"));
  CHECK(shell.output("unfold trace -", saved) ==
        "f([1, 2], {\"k\": \"v\"}, null) = 51090942171709440000\n");
}

TEST_CASE("a trace opens as Windows saves it") {
  const Shell shell;
  const std::string expected = shell.output("unfold trace 3 -o run.jsonl; unfold trace 3");
  for (const std::string filter : {"sed 's/$/\\r/'", "sed '1s/^/\\xef\\xbb\\xbf/'", "sed G",
                                   "iconv -t UTF-16", "head -c -1"}) {
    CHECK(shell.output(filter + " < run.jsonl | unfold trace -") == expected);
  }
}

TEST_CASE("a damaged trace is refused, with its line and the cause") {
  const Shell shell;
  shell.output("unfold trace 2 -o run.jsonl; unfold trace - -o program.jsonl", program);
  const auto refusal = [&](const std::string& damage) {
    return shell.refusal(damage + " > bad.jsonl; unfold tree bad.jsonl");
  };
  CHECK_THAT(refusal("head -5 run.jsonl"), has("bad.jsonl:5: the trace is cut short"));
  CHECK_THAT(refusal("head -c -5 run.jsonl"), has("is not a JSON object"));
  CHECK_THAT(refusal("sed 6s/B/C/ run.jsonl"), has(":6:") && has("1. Move disk 1 from A to B"));
  CHECK_THAT(refusal("cat run.jsonl run.jsonl"), has(":19:"));
  CHECK_THAT(refusal(R"(sed '1s/"version": 1/"version": 3/' run.jsonl)"), has("version is 3"));
  CHECK_THAT(refusal("tail -n +2 run.jsonl"), has("not a saved trace"));
  CHECK_THAT(refusal("true"), has("not a saved trace"));
  CHECK_THAT(refusal("head -n -1 program.jsonl"), has("cut short"));
  CHECK_THAT(refusal("sed 3d program.jsonl"), has("return has no call"));
  CHECK_THAT(refusal("sed s/output/shout/ program.jsonl"), has("unknown event 'shout'"));
  CHECK_THAT(refusal(R"(sed 's/"name": "g"/"name": 5/' program.jsonl)"), has("must be a string"));
}

TEST_CASE("a trace that stops inside a call, as after a crash, is shown with status 1") {
  const Finished finished = Shell().run("head -4 | unfold trace -", program);
  CHECK(finished.status == 1);
  CHECK_THAT(finished.output, has("  f(1, x) did not return\n"));
  CHECK_THAT(finished.errors, has("stops inside 2 calls"));
}

}  // namespace unfold::test
