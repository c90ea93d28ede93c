#include "support/shell.hpp"

namespace unfold::test {
namespace {

/// Its second call has the pegs in the wrong order.
constexpr std::string_view wrong_program = R"(#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
  if (n == 0) return;
  hanoi(n - 1, a, c, b);
  printf("%c->%c ", a, c);
  hanoi(n - 1, a, b, c);
}
int main(void) {
  int n;
  printf("Enter n: ");
  if (scanf("%d", &n) == 1) hanoi(n, 'A', 'B', 'C');
}
)";

std::string saved_output(const std::string& text) {
  return "{\"version\": 1}\n{\"event\": \"output\", \"text\": \"" + text + "\"}\n";
}

}  // namespace

TEST_CASE("a listing stands beside the solver's trace, with the first difference marked") {
  const Shell shell;
  shell.write("ada.txt", "Hanoi\n1 -> 2\n1 -> 2\n");
  const Finished finished = shell.run("unfold compare 2 --base 1 --with ada.txt");
  CHECK(finished.status == 1);
  CHECK(
      finished.output.starts_with(R"(The solver                          Line   ada.txt   Difference
---------------------------------   ----   -------   ----------
TH(2, 1, 2, 3)
  TH(1, 1, 3, 2)
    1. Move disk 1 from 1 to 2         2   1 -> 2
  2. Move disk 2 from 1 to 3           3   1 -> 2    pegs  <-- first difference
  TH(1, 2, 1, 3)
    3. Move disk 1 from 2 to 3                       missing

ada.txt: illegal: move 2 of 2 breaks a rule.
)"));
  CHECK(shell.run("unfold compare 2 --with ada.txt --range 2:3 -f csv").output ==
        "move,expected,line,listed,agree\n2,Move disk 2 from 1 to 3,3,1 -> 2,no\n3,Move disk 1 "
        "from 2 to 3,,,no\n");
  CHECK(shell.run("unfold compare 2 --with ada.txt --summary").output ==
        shell.run("unfold check ada.txt -n 2").output);
  CHECK(lines_of(shell.run("unfold compare 64 --with ada.txt").output).size() < 400);
}

TEST_CASE("LaTeX typesets the comparison, with the trace's indentation") {
  const Shell shell;
  shell.write("a_b.txt", "$x_1&% {A} -> {B}\n");
  CHECK(shell.run("unfold compare 2 --with a_b.txt -o c.tex").status == 1);
  const std::string page =
      shell.output("pdflatex -halt-on-error c.tex > log && pdftotext -layout c.pdf -");
  CHECK_THAT(page, has("1&% {A}") && has(" TH(0, A, B, C)") && has("is missing"));
}

TEST_CASE("extra moves and wrong disks are differences too") {
  const Shell shell;
  CHECK_THAT(shell.run("printf 'A -> C\\nC -> B\\nB -> C\\n' | unfold compare 1 --with -").output,
             has("extra  <-- first difference"));
  CHECK_THAT(shell.run("echo 'A -> C' | unfold compare 0 --with -").output,
             has("extra  <-- first difference"));
  CHECK_THAT(
      shell.run("unfold moves 2 | sed 's/disk 2/disk 1/' | unfold compare 2 --with -").output,
      has("disk  <-- first difference"));
  CHECK_THAT(shell.output("unfold trace 3 -o saved.jsonl; unfold compare 3 --with saved.jsonl"),
             has("optimal") && !has("<--"));
}

TEST_CASE("a program's first wrong move comes with its own call stack, live or saved") {
  const Shell shell;
  shell.write("bad.c", wrong_program);
  const std::string stack =
      "printed it in the last of these calls:\n\nhanoi(3, 'A', 'B', 'C')\n  hanoi(2, 'A', 'C', "
      "'B')\n    hanoi(1, 'A', 'C', 'B')\n";
  shell.output("unfold trace bad.c -o bad.jsonl", "3\n");
  for (const std::string file : {"bad.c", "bad.jsonl"}) {
    const Finished finished = shell.run("unfold compare 3 --with " + file, "3\n");
    CHECK(finished.status == 1);
    CHECK_THAT(finished.output, has("move 3 is illegal") && has(stack));
  }
  CHECK_THAT(
      shell.refusal(
          "unfold trace bad.jsonl --depth 1 -o part.jsonl; unfold compare 3 --with part.jsonl"),
      has("save it again without --depth"));
}

TEST_CASE("the trace tells a title from a doubled first move, and no input gives no verdict") {
  const Shell shell;
  const auto program = [](const std::string& before) {
    return "#include <stdio.h>\nvoid h(int n, char a, char b, char c) {\n  if (n == 0) return;\n"
           "  h(n - 1, a, c, b);\n  printf(\"%c -> %c\\n\", a, c);\n  h(n - 1, b, a, c);\n}\n"
           "int main(void) {\n  int n = 0;\n  scanf(\"%d\", &n);\n" +
           before + "\n  h(n, 'A', 'B', 'C');\n}\n";
  };
  shell.write("title.c", program(R"(puts("Hanoi: A -> C");)"));
  shell.write("twice.c", program("printf(\"Hanoi: \");\nputs(\"A -> C\");"));
  CHECK_THAT(shell.output("unfold compare 3 --with title.c --summary", "3\n"), has("optimal"));
  CHECK(shell.run("unfold compare 3 --with twice.c --summary", "3\n").status != 0);
  CHECK_THAT(shell.refusal("unfold compare 3 --with title.c"), has("asked for input and had none"));
}

TEST_CASE("a program may print outside any call, or crash") {
  const Shell shell;
  shell.write("crash.c",
              "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { puts(\"A -> B\"); "
              "fflush(stdout); abort(); }\n");
  const Finished finished = shell.run("unfold compare 1 --with crash.c");
  CHECK(finished.status == 1);
  CHECK_THAT(finished.output, has("wrong-target") && has("printed it outside any traced call"));
  CHECK(finished.errors.starts_with("unfold: "));
}

TEST_CASE("two programs get the same input, and their output, calls and depth are compared") {
  const Shell shell;
  const std::string start = "#include <stdio.h>\nint n, sum;\n";
  const std::string end = "printf(\"%d\\n\", sum); }\n";
  shell.write("deep.c", start +
                            "int add(int k) { return k ? k + add(k - 1) : 0; }\nint main(void) { "
                            "if (scanf(\"%d\", &n)) sum = add(n); " +
                            end);
  shell.write("loop.c",
              start + "int main(void) { if (scanf(\"%d\", &n)) while (n) sum += n--; " + end);
  const std::string text = shell.output("unfold compare deep.c --with loop.c", "4\n");
  CHECK_THAT(text, has("add(0)") && has("main()"));
  CHECK(text.substr(text.find("Line   deep.c")) ==
        R"(Line   deep.c   loop.c   Difference
----   ------   ------   ----------
   1   10       10

The outputs agree: both print the same 1 line.

Program   Lines   Calls   Greatest depth
-------   -----   -----   --------------
deep.c        1       5                4
loop.c        1       1                0
)");
}

TEST_CASE("outputs differ by a single byte, even of white space") {
  const Shell shell;
  shell.write("a.jsonl", saved_output("same\\nend\\n"));
  shell.write("b.jsonl", saved_output("same\\nend"));
  const Finished finished = shell.run("unfold compare a.jsonl --with b.jsonl");
  CHECK(finished.status == 1);
  CHECK_THAT(finished.output, has("white space  <-- first difference") && has("first at line 2"));
  CHECK(shell.run("unfold compare a.jsonl --with b.jsonl --range 1 -f csv").status == 1);
}

TEST_CASE("compare --with refuses what it cannot do") {
  const Shell shell;
  shell.write("a.jsonl", saved_output("hello"));
  shell.output("unfold moves 3 --pegs X,Y,Z > ada.txt");
  CHECK_THAT(shell.refusal("unfold compare 3 --with ada.txt"), has("--pegs"));
  CHECK_THAT(shell.refusal("unfold compare 3 --with gone.txt"), has("No such file"));
  CHECK_THAT(shell.refusal("unfold compare 3 --with ada.txt -o x.pdf"), has("cannot write pdf"));
  CHECK_THAT(shell.refusal("unfold compare a.jsonl --with ada.txt"), has("not a program"));
  CHECK_THAT(shell.refusal("unfold compare 'TH(3, X, Y, Z)' --with ada.txt --solvers stack,binary"),
             has("--solvers"));
}

}  // namespace unfold::test
