// Code that is not a whole Linux program as it stands.
#include "capture/tracing.hpp"

namespace unfold::test {
namespace {

/// The first call in the trace, which must come with no message.
std::string first_call(const std::string& name, const std::string& code, const std::string& call) {
  const Shell shell;
  shell.write(name, code);
  const Finished finished =
      shell.run("unfold trace " + name + " --call " + word(call) + " | grep -F ') = '");
  CHECK(finished.errors.empty());
  REQUIRE(finished.status == 0);
  return lines_of(finished.output).at(0);
}

TEST_CASE("--call takes the place of main, or of its absence") {
  const std::string stairs =
      "int stairs(int n) { return n < 2 ? 1 : stairs(n - 1) + stairs(n - 2); }\n";
  CHECK(first_call("a.c", stairs + "int main(void) { return stairs(9); }", "stairs(5)") ==
        "stairs(5) = 8");
  CHECK(first_call("a.cpp", "struct Solution {\n" + stairs + "};", " stairs(2 + 3); ") ==
        "stairs(5) = 8");

  const Shell shell;
  shell.write("a.c", "// main is for you to write\n" + stairs);
  CHECK_THAT(shell.refusal("unfold trace a.c"),
             has("no main function") && has("--call 'stairs(3)'"));
  CHECK_THAT(shell.refusal("unfold trace a.c --call stairs"), has("--call cannot be 'stairs'"));
  CHECK_THAT(shell.run("unfold trace a.c --call 'stairs(1, 2)'").errors,
             has("with this --call") && has("too many arguments"));
}

TEST_CASE("--call makes variables for arrays, strings and references") {
  CHECK_THAT(
      first_call("a.c",
                 "int sum(const int a[], int n) { return n ? a[n - 1] + sum(a, n - 1) : 0; }",
                 "sum({1, 20, 300}, 3)"),
      has(") = 321"));
  CHECK_THAT(
      first_call("a.c", "int wipe(char *s) { return strlen(s) ? *s = 'x', 1 + wipe(s + 1) : 0; }",
                 "wipe(\"a, (b\")"),
      has(") = 5"));
  CHECK_THAT(first_call("a.cpp", R"(class Solution {
      public:
        int best(vector<vector<int>>& rows, int& visits, size_t i = 0) {
          ++visits;
          return i == rows.size() ? 0 : max(rows[i][0], best(rows, visits, i + 1));
        }
      };)",
                        "best([[1], [7, 2], [3]], 0)"),
             has(") = 7"));
}

TEST_CASE("--call may declare its own variables first") {
  CHECK_THAT(
      first_call("a.cpp",
                 "template <class T> T sum(T* a, int n) { return n ? *a + sum(a + 1, n - 1) : 0; }",
                 "long a[] = {4, 5}; sum(a, 2)"),
      has(") = 9"));
}

TEST_CASE("--call builds LeetCode's trees and lists") {
  CHECK_THAT(first_call("a.cpp", R"(/* struct TreeNode { int val; }; */
      struct Solution { int rightmost(TreeNode* t) { return t->right ? rightmost(t->right) : t->val; } };)",
                        "rightmost([3,9,20,null,null,15,7])"),
             has(") = 7"));
  CHECK_THAT(
      first_call("a.c",
                 "int digits(struct ListNode* l) { return l ? l->val + 10 * digits(l->next) : 0; }",
                 "digits([1,2,3])"),
      has(") = 321"));
}

TEST_CASE("Code for Windows compilers builds, and reads and prints as it would there") {
  const std::string name = GENERATE("a.c", "a.cpp");
  const Shell shell;
  shell.write(name, R"(#include "StdAfx.h"
      #include <conio.h>
      #include <Windows.h>
      void down(int n) { printf_s("%d ", n); if (n) down(n - 1); }
      void main() {
        int n; char peg, word[9], line[20];
        system("cls");
        if (scanf_s("%c %s %d", &peg, 1, word, (unsigned)_countof(word), &n) != 3) return;
        sprintf_s(line, sizeof line, "%c%s ", peg, word);
        strcpy_s(word, sizeof word, line);
        printf("%s", word);
        down(n);
        Sleep(100000); _getch(); system("PAUSE");
      })");
  const Finished finished = shell.run("unfold trace -f jsonl " + name, "A to 2");
  CHECK(finished.errors.empty());
  CHECK(finished.status == 0);
  CHECK(joined_output(finished.output) == "Ato 2 1 0 ");
  CHECK(events(finished.output, "call").at(0)["line"] == 12);
}

TEST_CASE("A program that builds but cannot be traced is run for its output") {
  const Shell shell;
  shell.write("a.c", R"(#include <stdio.h>
      int unfold_enter = 2;
      void f(int n) { printf("%d\n", n); if (n) f(n - 1); }
      int main(void) { f(unfold_enter); })");
  const Finished finished = shell.run("unfold trace a.c");
  CHECK(finished.output == "2\n1\n0\n");
  CHECK_THAT(finished.errors, has("cannot trace its calls"));
}

TEST_CASE("A source that is not in Unicode gets a note, and --encoding reads it") {
  const Shell shell;
  shell.write("clean",
              "#include <stdio.h>\nvoid f(int n) { if (n) f(0); else puts(\"移動\"); }\n"
              "int main(void) { f(1); }");
  shell.output("iconv -f UTF-8 -t GBK clean > a.c");
  CHECK_THAT(shell.run("unfold trace a.c").errors, has("not saved as UTF-8") && has("--encoding"));
  CHECK(shell.output("unfold trace a.c --encoding gbk 2>&1") == "f(1)\n  f(0)\n    1. 移動\n");
  CHECK_THAT(shell.refusal("unfold trace a.c --encoding martian"),
             has("cannot be read as 'martian'"));
}

}  // namespace
TEST_CASE("C from before C23 builds, as textbooks print it") {
  const Shell shell;
  shell.write(
      "a.c",
      "typedef int bool; int f();\nmain() { f(1); exit(0); }\nf(int n) { return n ? f(0) : 7; }\n");
  CHECK(shell.output("unfold trace a.c") == "f(1) = 7\n  f(0) = 7\n");
}

}  // namespace unfold::test
