// How a program's data reads. The programs are Python, as that needs no compiling; what is tested
// here is the same for every language.
#include <random>

#include <fmt/format.h>

#include "support/shell.hpp"

namespace unfold::test {
namespace {

const std::string sort_program = R"(def sort(a, lo, hi):
    if hi - lo < 2: return
    mid = (lo + hi) // 2
    sort(a, lo, mid)
    sort(a, mid, hi)
    a[lo:hi] = sorted(a[lo:hi])
sort([4, 3, 1, 2], 0, 4)
)";

const std::string queens_program = R"(board = [[0] * 4 for _ in range(4)]
def solve(col):
    if col == 4: return True
    for row in range(4):
        if all(not board[r][c] or abs(r - row) not in (0, col - c)
               for r in range(4) for c in range(col)):
            board[row][col] = 1
            if solve(col + 1): return True
            board[row][col] = 0
    return False
solve(0)
)";

const std::string tree_program = R"(class Node:
    def __init__(self, key): self.key, self.left, self.right = key, None, None
def insert(root, key):
    if root is None: return Node(key)
    if key < root.key: root.left = insert(root.left, key)
    else: root.right = insert(root.right, key)
    return root
root = None
for key in (5, 3, 4): root = insert(root, key)
)";

std::string shown_of(const std::string& program, const std::string& command) {
  const Shell shell;
  shell.write("p.py", program);
  return shell.output("unfold " + command);
}

}  // namespace

TEST_CASE("a call shows its own part of an array, and what it leaves there") {
  CHECK(shown_of(sort_program, "trace p.py --depth 1") ==
        "Shown as sort(a[lo..hi-1], lo, hi)\n"
        "sort([4, 3, 1, 2], 0, 4) leaves [1, 2, 3, 4]\n"
        "  sort([4, 3], 0, 2) leaves [3, 4] [3 calls]\n"
        "  sort([1, 2], 2, 4) [3 calls]\n");
}

TEST_CASE("what is the same in every call stands once, but not if a late call differs") {
  const std::string program = "def f(s, n):\n    if n: f(s if n > 1 else LAST, n - 1)\n";
  CHECK(shown_of("LAST = 'a'\n" + program + "f('a', 3)", "trace p.py") ==
        "Shown as f(n), always with s = 'a'\nf(3)\n  f(2)\n    f(1)\n      f(0)\n");
  const std::string late =
      shown_of("LAST = 'b'\n" + program + "import sys; sys.setrecursionlimit(9999); f('a', 2500)",
               "trace p.py");
  CHECK(late.starts_with("f('a', 2500)\n"));
  CHECK(late.ends_with("f('b', 0)\n"));
}

TEST_CASE("nodes go by their keys, and a call tells which link it set") {
  CHECK_THAT(shown_of(tree_program, "trace p.py --root 'insert(node 5, 4)'"),
             has("insert(node 3, 4) = node 3, sets (node 3).right = node 4\n"));
}

TEST_CASE("a call on an equal list is a repeat, though the list is a fresh one") {
  const std::string program = "def f(a):\n    return f(a[1:]) + f(a[1:]) if a else 1\nf([7, 8])";
  CHECK_THAT(shown_of(program, "trace p.py"), has("\n  f([8]) = 2 (repeat)\n"));
}

TEST_CASE("a watched variable is in the call's text") {
  CHECK_THAT(shown_of(sort_program, "tree p.py -f text --watch mid"),
             has("sort([1, 2], 2, 4) (with mid = 3)"));
}

TEST_CASE("a search is drawn as boards, with its dead ends and its solution told apart") {
  const std::string svg = shown_of(queens_program, "tree p.py -f svg");
  CHECK(occurrences(svg, "class=\"dead-end\"") == 2);
  CHECK(occurrences(svg, "class=\"solution\"") == 5);
  CHECK(occurrences(svg, ">1</text>") == 0 + 1 + 2 + 2 + 3 + 1 + 2 + 3 + 4);
  CHECK_THAT(shown_of(queens_program, "trace p.py"), !has("repeat"));
  CHECK_THAT(shown_of(queens_program, "tree p.py --merge"), !has(" times"));
}

TEST_CASE("a saved run gives the same text, figure and slides, and is saved again the same") {
  const Shell shell;
  shell.write("p.py", GENERATE(sort_program, queens_program, tree_program));
  shell.output("unfold trace p.py -o saved.jsonl");
  for (const std::string view :
       {"trace {}", "tree {} --state -f svg", "steps {} -f html", "trace {} -f jsonl"}) {
    CHECK((shell.output("unfold " + fmt::format(fmt::runtime(view), "saved.jsonl")) ==
           shell.output("unfold " + fmt::format(fmt::runtime(view), "p.py"))));
  }
}

TEST_CASE("several trees go in rows, so that each shows some levels") {
  const std::string svg =
      shown_of("def f(n):\n    return 1 if n < 2 else f(n - 1) + f(n - 2)\nfor n in range(9): f(n)",
               "tree p.py -f svg");
  const auto number_after = [&](const std::string& key) {
    return std::stod(svg.substr(svg.find(key) + key.size()));
  };
  CHECK(number_after("width=\"") < 3 * number_after("height=\""));
  CHECK(occurrences(svg, "<g id=\"c") > 40);
}

TEST_CASE("a call that is not there is refused, with some that are") {
  const Shell shell;
  shell.write("p.py", tree_program);
  CHECK_THAT(shell.refusal("unfold trace p.py --root 'insert(7)'"), has("insert(None, 5)"));
}

TEST_CASE("explain substitutes as on a blackboard") {
  CHECK(shown_of("def f(n):\n    return n * f(n - 1) if n else 1\nf(2)", "explain p.py") ==
        "f(2)\n= 2 * f(1)\n= 2 * (1 * f(0))\n= 2 * (1 * 1)\n= 2 * 1\n= 2\n");
}

TEST_CASE("a tree too bushy for one line is explained a call at a time") {
  const std::string program =
      "def ways_to_climb(n):\n    if n < 2: return 1\n"
      "    return (ways_to_climb(n - 1) +\n            ways_to_climb(n - 2))\nways_to_climb(7)";
  const std::vector<std::string> lines = lines_of(shown_of(program, "explain p.py"));
  CHECK(lines.front() == "ways_to_climb(7) = ways_to_climb(6) + ways_to_climb(5)");
  CHECK(lines.back() == "ways_to_climb(7) = 13 + 8 = 21");
}

TEST_CASE("every line of a substitution has the value of the first, as Python works it out") {
  std::mt19937 random(GENERATE(1, 2, 3));
  const auto any_of = [&](const std::vector<std::string>& choices) {
    return choices[random() % choices.size()];
  };
  std::string body = "f(n - 1, k - 1)";
  for (int term = 0; term < 3; ++term) {
    body += any_of({" + ", " - ", " * "}) + any_of({"n", "k", "-3", "f(n - 2, k + 1)", "(k - n)"});
  }
  const std::string function =
      "def f(n, k):\n    if n < 1: return k - 2\n    return " + body + '\n';
  const Shell shell;
  shell.write("p.py", function + "f(2, -1)\n");
  shell.write("judge.py", function +
                              "import sys\nlines = sys.stdin.read().split('\\n= ')\n"
                              "print(len(lines) > 3, len({eval(l) for l in lines}))\n");
  INFO(body);
  CHECK(shell.output("unfold explain p.py | python3 judge.py") == "True 1\n");
}

TEST_CASE("a paused frame says what it will do with the result, and a tail call has nothing") {
  CHECK_THAT(shown_of("def f(n):\n    return n * f(n - 1) if n else 1\nf(2)", "steps p.py -f html"),
             has("will return 2 * ?") && !has("tail call"));
  CHECK_THAT(shown_of("def f(n, p):\n    return f(n - 1, n * p) if n else p\nf(2, 1)",
                      "steps p.py -f html"),
             has("tail call") && !has("will return"));
}

TEST_CASE("a cell of a grid of strings has two indexes") {
  CHECK_THAT(shown_of("def f(g, n):\n    g[n][0] = '*'\n    if n: f(g, 0)\n"
                      "f([list('..'), list('..')], 1)\n",
                      "trace p.py"),
             has("sets g[0][0] = '*'\n"));
}

TEST_CASE("a memo that all calls share goes by its name, and is never shown out of date") {
  const std::string program = R"(def fib(n, memo=None):
    if memo is None: memo = {}
    if n not in memo: memo[n] = n if n < 2 else fib(n - 1, memo) + fib(n - 2, memo)
    return memo[n]
fib(4)
)";
  CHECK_THAT(shown_of(program, "trace p.py"),
             has("fib(4, None) = 3\n  fib(3, memo) = 2, sets memo[3] = 2"));
  CHECK_THAT(shown_of(program, "steps p.py --range 5"), has("fib(4, None)") && !has("memo = {}"));
}

TEST_CASE("a list of results is told by what each call adds") {
  CHECK_THAT(shown_of(R"(def subsets(n, taken, found):
    if n == 0: return found.append(taken)
    subsets(n - 1, taken, found)
    subsets(n - 1, taken + [n], found)
subsets(2, [], [])
)",
                      "trace p.py"),
             has("subsets(0, [2], found) = None, adds [2] to found\n"));
}

TEST_CASE("a slide names the board that it draws, and points only where the call's own code does") {
  const Shell shell;
  shell.write("p.py", R"(def fill(board, col):
    for i in range(1, 2):
        board[i][col] = free(board)
        if col == 0: fill(board, 1)
def free(board):
    return 7 + sum(board[0][i] for i in range(2))
fill([[0, 0], [0, 0]], 0)
print('done')
)");
  const std::string slide = shell.output("unfold steps p.py -o s.svg >&2; cat s-3.svg");
  CHECK_THAT(slide, has("fill(board, 1)") && !has("[["));
  CHECK(occurrences(slide, ">i<") == 1);
  CHECK_THAT(shell.output("cat s-5.svg"), has("done"));
}

TEST_CASE("a search that counts its solutions has them marked") {
  const std::string figure = shown_of(R"(count, cols = 0, [0] * 4
def place(row):
    global count
    if row == 4: count += 1
    for c in range(4 if row < 4 else 0):
        if all(abs(cols[r] - c) not in (0, row - r) for r in range(row)):
            cols[row] = c
            place(row + 1)
place(0)
)",
                                      "tree p.py -f svg");
  CHECK_THAT(figure, has("solution") && has("dead-end"));
}

TEST_CASE("one line of a substitution never mixes the variables of two calls") {
  const auto reversing = [](const std::string& last) {
    return shown_of("def rev(s):\n    return " + last + " + rev(s[:-1]) if s else ''\nrev('ab')\n",
                    "explain p.py");
  };
  CHECK_THAT(reversing("s[-1]"), has("= 'b' + ('a' + rev(''))\n"));
  CHECK_THAT(reversing("s[len(s) - 1]"), has("\n  rev('a') = s[len('a') - 1] + rev('')\n"));
}

TEST_CASE("explain hides no call that it cannot substitute") {
  CHECK_THAT(
      shown_of(tree_program + "def size(t): return 1 + size(t.left) if t else 0\nsize(root)\n",
               "explain p.py"),
      has("insert(node 3, 4)"));
}

TEST_CASE("calls that differ in a hidden argument are no repeats") {
  CHECK_THAT(shown_of("def f(n, k): return 1 if n == 0 else f(0, 1) + f(0, 2)\nf(1, 0)\n",
                      "trace p.py --hide-arg k"),
             has("  f(0) = 1\n  f(0) = 1\n"));
}

}  // namespace unfold::test
