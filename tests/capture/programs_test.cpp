// Each program in programs/ ends with the notes and the trace that it should give.
#include <regex>

#include <fmt/format.h>

#include "capture/tracing.hpp"

namespace unfold::test {
namespace {

TEST_CASE("Each kind of function is traced faithfully, with GCC and with Clang") {
  const std::string name = GENERATE(from_range(programs_in("tests/capture/programs")));
  CAPTURE(name);
  const Shell shell;
  shell.output("cp $PROJECT/tests/capture/programs/* .");
  const std::string code = shell.read(name);
  const std::size_t start = code.find('\n', code.rfind("/* expect:")) + 1;
  const std::string expected = code.substr(start, code.rfind("*/") - start);
  std::smatch found;
  std::regex_search(code, found, std::regex("flags: ([^*\n]*)"));
  const std::string flags = found[1];

  const std::string trace = "unfold trace " + name + " --cflags=" + word(flags + " ");
  CHECK(shell.output("CC=gcc CXX=g++ " + trace + " -o run.jsonl 2>&1; unfold trace run.jsonl") ==
        expected);
  CHECK(joined_output(shell.read("run.jsonl")) == plain_output(shell, name, flags));
  CHECK(shell.output("CC=clang-22 CXX=clang++-22 " + trace + " 2>&1") == expected);
}

TEST_CASE("The probes for each line fit every kind of statement") {
  const std::string name = GENERATE("statements.cpp", "constants.cpp", "arrays.c", "old_style.c");
  CAPTURE(name);
  const Finished finished =
      Shell().run("unfold steps --by line -f text $PROJECT/tests/capture/programs/" + name);
  CHECK(finished.status == 0);
  CHECK_THAT(finished.output, has("about to run line"));
}

TEST_CASE("A call has the line of its statement, and a function that of its name") {
  const Shell shell;
  std::vector<int> lines;
  for (const auto& call :
       events(shell.output("unfold trace $PROJECT/examples/hanoi.c -f jsonl -- 2"), "call")) {
    CHECK(call["defined"] == 8);
    lines.push_back(call["line"]);
  }
  CHECK(lines == std::vector{17, 10, 10, 12, 12, 10, 12});
}

TEST_CASE("A constexpr function is traced under C++11, where it may be only one return") {
  const Shell shell;
  shell.write("a.cpp", R"(constexpr int f(int n) { return n == 0 ? 1 : 2 * f(n - 1); }
                          static_assert(f(2) == 4, "");
                          int main(int count, char**) { f(count); })");
  CHECK(shell.output("CXX=g++ unfold trace a.cpp --cflags=-std=c++11") == "f(1) = 2\n  f(0) = 1\n");
}

TEST_CASE("The status of a `void main` means nothing") {
  const Shell shell;
  shell.write("a.c", "int f(int n) { return n ? f(0) : 5; }\nvoid main() { f(1); }");
  CHECK(shell.output("CC=gcc unfold trace a.c") == "f(1) = 5\n  f(0) = 5\n");
}

TEST_CASE("A call in a child that outlives the program, or in a new thread, is not lost") {
  const Shell shell;
  shell.write("a.cpp", R"(#include <thread>
                          #include <unistd.h>
                          void plain(int n) { if (n > 0) plain(n - 1); }
                          void spawn(int n) { if (n > 0) std::thread(spawn, n - 1).join(); }
                          int main() { spawn(1); if (fork() == 0) { usleep(200000); plain(0); } })");
  CHECK(shell.output("unfold trace a.cpp") == "spawn(1)\nplain(0)\nspawn(0)\n");
}

TEST_CASE("Output that ends on or beside the end of a page is kept whole, and in its place") {
  const Shell shell;
  shell.write("a.c", R"(#include <stdio.h>
                        #include <stdlib.h>
                        void f(int n, int width) {
                          if (n == 0) return;
                          printf("%*d\n", width - 1, n);
                          fflush(stdout);
                          f(n - 1, width);
                        }
                        int main(int count, char** words) { f(2, atoi(words[1])); })");
  for (const int width : {2048, 4095, 4096, 4097}) {
    shell.output("unfold trace a.c --hide-arg width -o run.jsonl -- " + std::to_string(width));
    CHECK(joined_output(shell.read("run.jsonl")) ==
          fmt::format("{0:{2}}\n{1:{2}}\n", 2, 1, width - 1));
    CHECK(shell.output("unfold trace run.jsonl | tr -d ' '") == "f(2)\n1.2\nf(1)\n2.1\nf(0)\n");
  }
}

TEST_CASE("A result that the probe cannot read costs the values, but not the calls") {
  const Shell shell;
  shell.write("a.cpp", R"(struct Fixed { Fixed() {} Fixed(Fixed&&) = delete; };
                          Fixed f(int n) { return n == 0 ? Fixed() : f(n - 1); }
                          int main() { f(1); })");
  const Finished finished = shell.run("unfold trace a.cpp --cflags=-std=c++17");
  CHECK(finished.output == "f(…) = …\n  f(…) = …\n");
  CHECK_THAT(finished.errors, has("the values of f are not shown"));
}

TEST_CASE("A function that lacks its return is named, and passes on what it does by luck") {
  const Shell shell;
  shell.write("a.c", R"(#include <stdio.h>
                        int find(int n) { if (n == 0) return 7; find(n - 1); }
                        int main(void) { printf("%d\n", find(1)); })");
  const Finished finished = shell.run("unfold trace a.c");
  CHECK(finished.output == "find(1) = …\n  find(0) = 7\n7\n");
  CHECK_THAT(finished.errors, has("find reached its end without a return"));
}

}  // namespace
}  // namespace unfold::test
