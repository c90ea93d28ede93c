#include "support/shell.hpp"

namespace unfold::test {
namespace {

const std::string merge_sort = " 'T(n) = 2T(n/2) + n, T(1) = 1' ";

}  // namespace

TEST_CASE("with a size, a recurrence is a run like any other") {
  const Shell shell;
  CHECK(shell.output("unfold count" + merge_sort + "-n 16 -f json") ==
        R"json({"value": "80", "calls": "31", "depth": 4, "growth": "Θ(n log n)"})json"
        "\n");
  const std::string trace = shell.output("unfold trace" + merge_sort + "-n 4");
  CHECK_THAT(trace, has("\nT(4) = 12, cost 4\n  T(2) = 4, cost 2\n    T(1) = 1, cost 1\n"));
  CHECK(shell.output("unfold trace" + merge_sort + "-n 4 -f jsonl | unfold trace -") == trace);
  CHECK_THAT(shell.refusal("unfold trace" + merge_sort +
                           "-n 4 -f jsonl | sed 's/12/13/' | unfold trace -"),
             has("damaged"));
  CHECK_THAT(shell.output("unfold tree 'F(n) = F(n-1) + F(n-2)' -n 5 --merge"),
             has("F(1)\\n= 1, cost 1\\ncalled 5 times"));
  CHECK_THAT(shell.output("unfold steps" + merge_sort + "-n 4"), has("T(4) = 12"));
  CHECK_THAT(shell.output("unfold tree" + merge_sort + "-n 4 --levels | dot -Tsvg"),
             has("Cost: 12"));
  CHECK_THAT(shell.output("unfold tree" + merge_sort + "-n 2^60 --levels -f pdf | pdftotext - -"),
             has("70328211781017665536"));
  CHECK_THAT(shell.output("unfold explain" + merge_sort + "-n 16"),
             has("= 4T(4) + 32\n") && has("= 80\n"));
}

TEST_CASE("the output states what it assumed") {
  const Shell shell;
  for (const std::string command :
       {"count", "count -f json", "trace", "tree", "explain", "steps", "worksheet"}) {
    CHECK_THAT(
        shell.output("unfold " + command + " 'T(n) = 3T(n/4) + cn^2' -n 17 | tr -s ' \n' ' '"),
        has("T(n) = 1 for n ≤ 1") && has("sizes are rounded down") && has("c = 1"));
  }
}

TEST_CASE("with no size, the textbook's figure is set as mathematics") {
  const Shell shell;
  const std::string subject = " 'T(n) = 3T(n/4) + cn^2' ";
  shell.output("unfold tree" + subject + "-o t.tex && unfold explain" + subject + "-o e.tex");
  CHECK_THAT(shell.read("t.tex"), has("c(n/16)^{2}$") && has("(3/16)^{2} cn^{2}$") &&
                                      has(R"(\log _{4} n$)") && has(R"(n^{\log _{4} 3}$)") &&
                                      has(R"(\Theta (n^{2})$)"));
  shell.write(
      "deck.tex",
      R"(\documentclass{beamer}\usepackage{tikz}\begin{document}\input{t}\input{e}\end{document})");
  CHECK_THAT(shell.output("pdflatex -halt-on-error deck"), !has("Overfull") && has("(2 pages"));
  CHECK_THAT(shell.output("unfold tree" + subject + "| dot -Tsvg"), has("c(n/4)^2"));
  CHECK_THAT(shell.output("unfold explain" + merge_sort),
             has("= 8T(n/8) + 3n\n") && has("= 2^i T(n/2^i) + i·n\n"));
  CHECK_THAT(shell.refusal("unfold trace" + subject), has("-n 16"));
  CHECK_THAT(shell.refusal("unfold moves" + subject), has("takes no recurrence"));
}

TEST_CASE("any tree has levels, and a program's calls may be given a cost") {
  const Shell shell;
  CHECK_THAT(shell.output("unfold count 3 --levels -f csv"),
             has("0,1,1\n1,2,2\n2,4,4\n3,8,0\nTotal,15,7\n"));
  CHECK_THAT(shell.output("unfold count 64 --levels -f csv"),
             has("\n63,9223372036854775808,9223372036854775808\n"));
  shell.write("sort.c", R"(void sort(int a[], int lo, int hi) {
  if (lo < hi) { sort(a, lo, (lo + hi) / 2); sort(a, (lo + hi) / 2 + 1, hi); }
}
int main(void) { int a[8] = {0}; sort(a, 0, 7); })");
  shell.output("unfold trace sort.c -o run.jsonl");
  CHECK_THAT(shell.output("unfold count run.jsonl --cost 'hi - lo + 1' -f csv"),
             has("0,1,8\n1,2,8\n2,4,8\n3,8,8\nTotal,15,32\n"));
  CHECK_THAT(shell.output("unfold count run.jsonl --cost 'len(a)/2' -f csv"), has("Total,15,60\n"));
  CHECK_THAT(shell.output("unfold tree run.jsonl --cost hi-lo+1 -f svg"),
             has(">cost 4<") && has(">32<"));
  CHECK_THAT(shell.refusal("unfold count run.jsonl --cost 'high - lo'"),
             has("'high' is not known; use a, hi, lo"));
  CHECK_THAT(shell.refusal("unfold count run.jsonl --cost a"), has("write len(a)"));
  CHECK_THAT(shell.refusal("unfold trace run.jsonl --depth 1 -f jsonl | unfold count - --levels"),
             has("only a part"));
}

TEST_CASE("a worksheet asks for level sums, the height and the total") {
  const Shell shell;
  const auto key_to = [&](const std::string& subject) {
    return shell.output("unfold worksheet " + subject + " -o s.txt --key k.csv && cat k.csv");
  };
  CHECK_THAT(key_to("'T(n) = 4T(n/2) + n' -n 8"),
             has("4; 16; 16; 32; 64; 64") && has(",3") && has(",120"));
  CHECK_THAT(shell.read("s.txt"), !has("64") && !has("120"));
  CHECK_THAT(key_to(merge_sort + "--copies 30"),
             has("log_2 n") && has("Θ(n log n)") && has("\n30 ("));
}

TEST_CASE("LaTeX sets the formulas in count's sentences as mathematics") {
  CHECK_THAT(Shell().output("unfold count 'T(n) = 7T(n/2) + n^2' -f latex"),
             has("n^{\\log _{2} 7}") && has("n^{2}") && has("\\log _{b}"));
}

}  // namespace unfold::test
