#include "capture/tracing.hpp"

namespace unfold::test {
namespace {

/// Traces `f(2)`, whose base case is `ending`. It must be a finding, and leave no file behind.
Finished trace_ending(const std::string& ending, const std::string& options = "") {
  const Shell shell;
  shell.write("a.c", R"(#include <stdio.h>
                        #include <stdlib.h>
                        #include <string.h>
                        #include <unistd.h>
                        int f(int n) { if (n > 0) return f(n - 1); )" +
                         ending + "; return 0; }\nint main(void) { return f(2); }");
  Finished finished = shell.run("mkdir tmp; TMPDIR=$PWD/tmp unfold trace a.c " + options);
  CHECK(finished.status == 1);
  CHECK(shell.output("find . -type f") == "./a.c\n");
  return finished;
}

TEST_CASE("A run that fails before it prints has its diagnosis in `moves` too") {
  const Finished finished = Shell().run("unfold moves $PROJECT/examples/missing_base.c");
  CHECK(finished.status == 1);
  CHECK_THAT(finished.errors, has("fact was called 10,000 deep"));
}

TEST_CASE("A missing base case is told by the course of its argument") {
  const Finished finished = Shell().run("unfold trace $PROJECT/examples/missing_base.c");
  CHECK(finished.status == 1);
  CHECK(lines_of(finished.output).size() == 13);
  CHECK_THAT(finished.errors,
             has("fact was called 10,000 deep; n went 3, 2, 1, 0, -1, …, -9995, -9996\n"));
  CHECK(Shell().run("unfold trace $PROJECT/examples/missing_base.c --depth all | wc -l").output ==
        "10000\n");
  CHECK_THAT(trace_ending("f(0)", "--max-depth 50").errors,
             has("f was called 50 deep; n went 2, 1, 0, 0, 0, … and stayed at 0\n"));
}

TEST_CASE("A recursion that is stuck shows the way into its cycle") {
  CHECK(trace_ending("f(1)").output ==
        "f(2) did not return\n  f(1) did not return\n    f(0) did not return\n"
        "      f(1) did not return\n        f(0) did not return [9996 calls]\n");
}

TEST_CASE("A program that asks for input and has none is told so") {
  const Shell shell;
  shell.write("a.c", R"(#include <stdio.h>
      void f(int n) { if (n) f(n - 1); }
      int main(int count, char** words) { int n = 0; if (count > 1) scanf("%d", &n); f(n); })");
  const auto told = has("asked for input and had none");
  CHECK_THAT(shell.run("unfold trace a.c -- ask < /dev/null").errors, told);
  CHECK_THAT(shell.run("true | unfold trace a.c -- ask").errors, told);
  CHECK(shell.run("unfold trace a.c -- ask", "1").errors.empty());
  CHECK(shell.run("unfold trace a.c").errors.empty());
}

TEST_CASE("The probe leaves room for as deep a recursion as the limit allows") {
  const Shell shell;
  shell.write("a.c", "int f(int n) { return n ? f(n - 1) : 0; }\nint main(void) { f(299999); }");
  CHECK_THAT(shell.output("unfold count a.c --max-depth 300000 -f json"),
             has(R"("calls": "300000")"));
}

TEST_CASE("A crash keeps the calls so far, and what was printed just before") {
  const Finished finished = trace_ending(R"(printf("last words"); *(volatile int*)0 = 1)");
  CHECK_THAT(finished.output, has("    f(0) did not return\n      1. last words\n"));
  CHECK_THAT(finished.errors, has("crashed in f(0), 3 calls deep (segmentation fault"));
  CHECK_THAT(trace_ending("abort()").errors, has("it aborted"));
  CHECK_THAT(trace_ending("exit(3)").errors, has("ended with status 3 in f(0)"));
}

TEST_CASE("An exception that nothing catches is named") {
  const Shell shell;
  shell.write("a.cpp",
              "struct Oops {};\nvoid f(int n) { if (n == 0) throw Oops(); f(n - 1); }\n"
              "int main() { f(1); }");
  const Finished finished = shell.run("unfold trace a.cpp");
  CHECK(finished.status == 1);
  CHECK(finished.output == "f(1) threw Oops\n  f(0) threw Oops\n");
  CHECK_THAT(finished.errors, has("threw Oops in f(0), 2 calls deep, and nothing caught it"));
}

TEST_CASE("An endless loop is stopped, with all that it started") {
  const Finished finished =
      trace_ending(R"(if (fork() == 0) fprintf(stderr, "%d\n", getpid()); else printf("stuck");
                      for (;;) pause())",
                   "--timeout 1");
  CHECK_THAT(finished.output, has("1. stuck"));
  CHECK_THAT(finished.errors, has("stopped after 1 second, in f(0), 3 calls deep"));
  const std::string child = std::to_string(std::stoi(finished.errors));
  CHECK(Shell().run("sleep 0.2; grep -q '^State:.[RS]' /proc/" + child + "/status").status != 0);
}

TEST_CASE("Endless printing, calling and allocating are each stopped at their limit") {
  const Finished flood = trace_ending(R"(for (;;) puts("again"))", "--max-output 1");
  CHECK(occurrences(flood.output, "again") == 10);
  CHECK_THAT(flood.errors, has("after printing 1 MB, in f(0)"));

  const Finished calls = trace_ending("while (n == 0) f(-1)", "--max-calls 100");
  CHECK(lines_of(calls.output).size() == 100);
  CHECK_THAT(calls.errors, has("after 100 calls"));

  CHECK_THAT(trace_ending("for (;;) memset(malloc(4096), 1, 4096)", "--max-memory 20").errors,
             has("on using 20 MB of memory"));
}

TEST_CASE("An interrupted run leaves no file and no process") {
  const Shell shell;
  shell.write("a.c", R"(#include <stdio.h>
                        #include <unistd.h>
                        void f(int n) { if (n) f(0); fprintf(stderr, "%d\n", getpid()); pause(); }
                        int main(void) { f(1); })");
  CHECK(shell
            .output(wait_until + R"(mkdir tmp; TMPDIR=$PWD/tmp unfold trace a.c 2> pid &
                        wait_until test -s pid || exit; kill $!; wait; sleep 0.2; ls tmp
                        ! grep '^State:.[RS]' /proc/$(cat pid)/status)")
            .empty());
}

TEST_CASE("Compile errors show the user's own file, line and column") {
  const Shell shell;
  shell.write("a.c", "int f(int n) {\n  return n ? f(n - 1) : oops;\n}\nint main(void) { f(1); }");
  shell.write("b.cpp", "\n#include <nowhere.h>\n");
  for (const auto& [file, place] :
       {std::pair{"a.c", "\na.c:2:25: error"}, {"b.cpp", "\nb.cpp:2:10: fatal"}}) {
    const Finished finished = shell.run(std::string("unfold tree ") + file);
    CHECK(finished.status == 2);
    CHECK_THAT(finished.errors, has(place) && !has("unfold_"));
  }
}

}  // namespace
}  // namespace unfold::test
