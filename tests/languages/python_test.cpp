#include "languages/scripts.hpp"

namespace unfold::test {
namespace {

Finished python(std::string_view text, const std::string& options = "") {
  return trace_text("a.py", text, options);
}

TEST_CASE("Python's lines, expressions and locals are the true ones") {
  const std::string trace = python(R"(def f(n):
    half = n // 2
    if n < 2:
        print("low", n)
        return 0
    return (f(half) +
            f(n - 2))
f(2)
)",
                                   "-f jsonl")
                                .output;
  CHECK(column(trace, "call", "line") == json{8, 6, 7});
  CHECK(column(trace, "output", "line") == json{4, 4});
  CHECK(column(trace, "return", "line") == json{5, 5, 6});
  CHECK(events(trace, "return").back()["expression"] == "f(half) + f(n - 2)");
  CHECK(events(trace, "variables").front()["locals"] == json{{"n", 2}, {"half", 1}});
}

TEST_CASE("Python's values keep their kinds, sharing and changes, and a long list is cut") {
  const std::string trace = python(R"(
import collections, enum
Colour = enum.Enum("Colour", "RED")
def f(n, *values):
    values[0].append(n)
    if n: f(n - 1, *values)
ring = []
ring.append(ring)
f(0, [], ring, (None, True), {1.5}, collections.Counter("a"), Colour.RED, 2**70, 1e999, len)
f(0, list(range(1000)))
)",
                                   "-f jsonl")
                                .output;
  const json calls = column(trace, "call", "args");
  const json& values = calls[0][1]["tuple"];
  CHECK(values[1]["list"][0]["ref"] == values[1]["id"]);
  CHECK(values[2] == json::parse(R"({"tuple": [null, true]})"));
  CHECK(values[3]["set"] == json{1.5});
  CHECK(values[4]["map"] == json::parse(R"([["a", 1]])"));
  CHECK(values[5]["word"] == "Colour.RED");
  CHECK_THAT(trace, Contains("1180591620717411303424"));
  CHECK(values[7]["word"] == "inf");
  CHECK(values[8]["word"] == "len");
  CHECK(events(trace, "variables")[0]["locals"]["values"]["tuple"][0]["list"] == json{0});
  CHECK(calls[1][1]["tuple"][0]["list"] ==
        json::parse(R"([0, 1, 2, 3, {"cut": 992}, 996, 997, 998, 999])"));
}

TEST_CASE("A call is a repeat if a cache answers it, but not if what it reads has changed") {
  CHECK(python(R"(
from functools import lru_cache
@lru_cache(maxsize=None)
def f(n, step=1): return n and f(n - step, step=2) + f(n - step, step=2)
print(f(1), f.cache_info().hits)
)")
            .output == "f(1, 1) = 0\n  f(0, 2) = 0\n  f(0, 2) = 0 (repeat)\n0 1\n");
  const std::string closure = R"(
def outer(limit):
    def f(n): return 0 if n < limit else f(n - 1)
    f(0)
)";
  CHECK_THAT(python(closure + "outer(1); outer(1)").output, Contains("repeat"));
  CHECK_THAT(python(closure + "outer(1); outer(2)").output, !Contains("repeat"));
}

TEST_CASE("A generator is one call, whose result is what it yielded") {
  CHECK(python("def up(n):\n  if n:\n    yield from up(n - 1)\n    yield n\n"
               "for k in up(2): print(k)")
            .output == "up(2) = [1, 2]\n  up(1) = [1]\n    up(0) = []\n1\n2\n");
}

TEST_CASE("RecursionError comes where Python would raise it, and is explained") {
  const Shell shell;
  shell.write("caught.py",
              "def f(n):\n  try: return f(n + 1)\n  except RecursionError: return n\nprint(f(0))");
  CHECK(joined_output(shell.output("unfold trace caught.py -f jsonl")) ==
        shell.output("${PYTHON:-python3} caught.py"));
  const Finished runaway = python("def f(n): return f(n - 1)\nf(3)", "--depth 1");
  CHECK(runaway.status == 1);
  CHECK_THAT(runaway.errors, Contains("f was called 999 deep; n went 3, 2, 1") &&
                                 Contains("setrecursionlimit") && !Contains("recorder"));
}

TEST_CASE("What a script did is kept when it is stopped, exits or is killed") {
  const auto [ending, options, message] = GENERATE(table<std::string, std::string, std::string>(
      {{"while True: pass", "--timeout 1", "after 1 second, in f(0), 2 calls deep"},
       {"os.kill(os.getpid(), 9)", "", "crashed in f(0)"},
       {"1 / 0", "", "threw ZeroDivisionError in f(0), 2 calls deep"},
       {"raise SystemExit(3)", "", "status 3"},
       {"f(1)", "--max-calls 5", "after 5 calls"},
       {"f(1)", "--max-depth 4", "f was called 4 deep"},
       {"open('/etc/passwd')", "", "PermissionError"}}));
  const Finished finished = python(
      "import os\ndef f(n):\n  print('at', n)\n  if n: f(n - 1)\n  " + ending + "\nf(1)", options);
  CHECK(finished.status == 1);
  CHECK_THAT(finished.output, Contains("2. at 0"));
  CHECK_THAT(finished.errors, Contains(message));
}

TEST_CASE("A script's own modules and packages are traced, even if the recorder has their names") {
  const Shell shell;
  shell.output("mkdir shapes");
  shell.write("values.py", "def down(n): return n and down(n - 1)");
  shell.write("shapes/deep.py", "def twice(n): return n and 2 + twice(n - 1)");
  shell.write("a.py", "import values\nfrom shapes.deep import twice\nvalues.down(1); twice(1)");
  const std::string expected = "down(1) = 0\n  down(0) = 0\ntwice(1) = 2\n  twice(0) = 0\n";
  CHECK(shell.output("unfold trace a.py") == expected);
  CHECK(shell.output("unfold trace a.py --no-sandbox") == expected);
}

TEST_CASE("Options choose the call, the functions and the variables of a script") {
  const std::string script = R"(
class Solution:
    def ways(self, n: Steps, noise=0) -> int:
        return 1 if n < 2 else sum(self.ways(n - k) for k in strides())
def strides(): return STRIDES
STRIDES = [1]
STRIDES.append(2)
size = int(input())
print(Solution().ways(size))
)";
  const std::string call = "--call 'Solution().ways(2)' --hide-arg noise ";
  CHECK(python(script, call).output == "ways(2) = 2\n  ways(1) = 1\n  ways(0) = 1\n");
  CHECK_THAT(python(script, call + "--function strides").output, Contains("strides() = [1, 2]"));
  CHECK_THAT(python(script, call + "--watch STRIDES -f jsonl").output, Contains("\"STRIDES\":"));
  CHECK_THAT(python(script, call + "--function stride").errors, Contains("mean 'strides'"));
}

TEST_CASE("A script's errors are Python's own, and how it was saved makes no difference") {
  const Finished wrong = python("def f(n):\n  return f(n\n");
  CHECK(wrong.status == 2);
  CHECK_THAT(wrong.errors, Contains("File \"a.py\", line") && Contains("SyntaxError"));
  CHECK(python("\xEF\xBB\xBF"
               "def f(s):\r\n\treturn s and f(s[1:])\r\nf('😀')\r\n")
            .output == "f('😀') = ''\n  f('') = ''\n");
}

}  // namespace
}  // namespace unfold::test
