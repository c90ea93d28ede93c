#include "grade/programs.hpp"

namespace unfold::test {

TEST_CASE("each kind of Hanoi hand-in gets its verdict, and a note that tells it apart") {
  const Shell shell;
  shell.output("mkdir class");
  shell.write("class/right.c", hanoi_in_c());
  shell.write("class/banner.c", hanoi_in_c("int n; scanf(\"%d\", &n); puts(\"Hanoi: A -> C\"); "
                                           "hanoi(n, 'A', 'B', 'C'); return 1;"));
  shell.write("class/swapped.c",
              hanoi_in_c("int n; scanf(\"%d\", &n); hanoi(n, 'A', 'B', 'C');", "a, b, c"));
  shell.write("class/three.c", hanoi_in_c("hanoi(3, 'A', 'B', 'C');"));
  shell.write("class/no_main.c", hanoi_in_c(""));
  shell.write("class/broken.c", hanoi_in_c("hanoi(3"));
  shell.write("class/endless.c", hanoi_in_c("hanoi(-1, 'A', 'B', 'C');"));
  shell.write("class/fixed.py", "print('A -> C')\n");
  shell.write("class/loop.py", R"(n = int(input())
pegs = 'ABC' if n % 2 else 'ACB'
for m in range(1, 2 ** n):
    print(pegs[(m & m - 1) % 3], '->', pegs[((m | m - 1) + 1) % 3])
input('Press Enter')
)");
  const auto rows = rows_of(shell, "class -n 4,1,3");
  CHECK(rows["right"] == nlohmann::json::parse(R"({"student": "right", "file": "class/right.c",
      "verdict": "optimal", "recursive": true, "passed": 3, "of": 3})"));
  CHECK(rows["banner"]["passed"] == 3);
  CHECK(rows["swapped"]["verdict"] == "illegal");
  CHECK(rows["swapped"]["passed"] == 1);
  CHECK_THAT(note_in(rows["swapped"]), has("for n = 3") && !has("--call"));
  const std::string advice = "--call \"hanoi({n}, 'A', 'B', 'C')\"";
  CHECK_THAT(note_in(rows["three"]), has("ignores n") && has(advice));
  CHECK_THAT(note_in(rows["no_main"]), has("no main") && has(advice));
  CHECK(rows["broken"]["verdict"] == "does-not-compile");
  CHECK_THAT(note_in(rows["broken"]), has("broken.c:9") && !has("/"));
  CHECK(rows["endless"]["verdict"] == "crashed");
  CHECK(rows["endless"]["mistake"] == "its recursion never ends");
  CHECK(rows["fixed"]["mistake"] == "it prints a fixed answer");
  CHECK(rows["loop"]["passed"] == 3);
  CHECK(rows["loop"]["recursive"] == false);

  CHECK(shell.run("unfold grade class/loop.py -n 3").status == 1);
  CHECK(shell.run("unfold grade class/loop.py -n 3 --allow-loops").status == 0);
  CHECK(shell.run("unfold grade class/three.c class/no_main.c -n 2,4 " + advice).status == 0);
  CHECK(rows_of(shell, "class/right.c -n 2 --rules cyclic")["right"]["verdict"] == "illegal");
}

TEST_CASE("any exercise is compared with a model, and a missing memo shows") {
  const Shell shell;
  shell.output("mkdir class cases; echo 1 > cases/b; echo 10 > cases/a; echo 25 > cases/c");
  const auto fib = [](const std::string& base, const std::string& format) {
    return "#include <stdio.h>\nint fib(int n) { return n < 2 ? " + base +
           " : fib(n - 1) + fib(n - 2); }\nint main(void) { int n; scanf(\"%d\", &n); printf(\"" +
           format + "\", n, fib(n)); }\n";
  };
  shell.write("class/model.py", R"(def fib(n, memo={}):
    if n not in memo:
        memo[n] = n if n < 2 else fib(n - 1) + fib(n - 2)
    return memo[n]
n = int(input())
print(f'fib({n}) = {fib(n)}')
)");
  shell.write("class/slow.c", fib("n", "fib( %d )=%d\\r\\n\\n"));
  shell.write("class/wrong.c", fib("1", "fib(%d) = %d\\n"));
  // Past --max-calls only the tracing stops.
  const auto rows =
      rows_of(shell, "class --against class/model.py --inputs cases --max-calls 9000");
  CHECK(rows.size() == 2);
  CHECK(rows["slow"]["verdict"] == "right");
  CHECK(rows["slow"]["model_calls"] == "49");
  CHECK_THAT(note_in(rows["slow"]), has("a memo is missing"));
  CHECK(rows["wrong"]["verdict"] == "wrong-output");
  CHECK_THAT(note_in(rows["wrong"]), has("for a, line 1 is 'fib(10) = 89', not 'fib(10) = 55'"));
}

TEST_CASE(
    "a hand-in cannot read the model, another hand-in or the marks, and costs only its cases") {
  const Shell shell;
  shell.output(
      "mkdir -p class/linker; echo SECRET > class/marks.csv; ln -s $PWD/model.py "
      "class/linker/m.py");
  shell.write("model.py", "print(int(input()) * 2)  # SECRET\n");
  shell.write("class/ada.py", "print(int(input()) * 2)  # SECRET\n");
  const std::string here = shell.path("").string();
  shell.write("class/reader.py", "for name in ['ada.py', '" + here + "model.py', '" + here +
                                     "class/ada.py', '" + here + R"(class/marks.csv']:
    try:
        print(open(name).read())
    except OSError:
        print('no')
)");
  shell.write("class/includer.c", "#include \"" + here + "model.py\"\n");
  shell.write("class/spinner.py", "n = int(input())\nwhile n == 2:\n    pass\nprint(2 * n)\n");
  shell.write("class/flooder.py",
              "n = int(input())\nwhile n == 2:\n    print('x' * 9999)\nprint(2 * n)\n");
  const auto rows =
      rows_of(shell, "class --against model.py -n 1,2 --timeout 1 --max-output 1 --feedback pages");
  CHECK(rows["ada"]["verdict"] == "right");
  CHECK_THAT(note_in(rows["reader"]), has("line 1 is 'no'"));
  CHECK(rows["includer"]["verdict"] == "does-not-compile");
  CHECK(rows["linker"]["verdict"] == "does-not-compile");
  for (const char* student : {"spinner", "flooder"}) {
    CHECK(rows[student]["verdict"] == "timed-out");
    CHECK(rows[student]["passed"] == 1);
  }
  CHECK(shell.output("ls pages | wc -l; grep -l SECRET pages/* | grep -vc ada || true") ==
        "6\n0\n");
}

TEST_CASE("a page shows the smallest failing case, the student's calls and code, and the player") {
  const Shell shell;
  shell.write("<b>.c", hanoi_in_c("int n; scanf(\"%d\", &n); hanoi(n, 'A', 'B', 'C'); /* </pre> */",
                                  "a, b, c"));
  CHECK(shell.run("unfold grade '<b>.c' -n 1,2,5 --feedback pages").status == 1);
  const std::string page = shell.read("pages/_b_.html");
  CHECK_THAT(page, has("Feedback for &lt;b&gt;") && has("fails: n = 2") &&
                       has("move 3 is illegal") && has("Your program printed it in") &&
                       has("\n  hanoi(1, ") && has("<mark>  printf(") &&
                       has("/* &lt;/pre&gt; */") && has("<iframe"));
}

TEST_CASE("prompts and a closing wait cost no marks, but hide no wrong answer") {
  const Shell shell;
  shell.output("mkdir class cases; echo 4 > cases/a");
  shell.write("model.py", "print(int(input()) * 2)\n");
  shell.write("class/asks.py",
              "print(int(input('Enter n (1-9): ')) * 2)\ninput('Press Enter to exit')\n");
  shell.write("class/wrong.py", "print(int(input('Enter n: ')) * 3)\n");
  shell.write("class/real.py", "print(int(input()) * 2.0)\n");
  shell.write("class/typo.py", "print(twice)\n");
  const auto rows = rows_of(shell, "class --against model.py --inputs cases");
  CHECK(rows["asks"]["verdict"] == "right");
  CHECK_THAT(note_in(rows["wrong"]), has("line 1 is '12', not '8'"));
  CHECK_THAT(note_in(rows["real"]), has("line 1 is '8.0', not '8'"));
  CHECK_THAT(note_in(rows["typo"]), has("name 'twice' is not defined"));
}

TEST_CASE("of several programs in a hand-in, the best is marked") {
  const Shell shell;
  shell.output("mkdir -p class/ada");
  shell.write("class/ada/draft.py", "print('A -> B')\n");
  shell.write("class/ada/final.c", hanoi_in_c("hanoi(1, 'A', 'C', 'B');"));
  shell.output("cp $PROJECT/examples/hanoi.py class/ada/last.py");
  const auto row = rows_of(shell, "class -n 2,3")["ada"];
  CHECK(row["verdict"] == "optimal");
  CHECK_THAT(note_in(row), has("last.py did best"));
}

}  // namespace unfold::test
