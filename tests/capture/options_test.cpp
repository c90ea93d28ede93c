#include "capture/tracing.hpp"

namespace unfold::test {
namespace {

constexpr const char* two_functions = R"(#include <stdio.h>
int twice(int n) { return 2 * n; }
int f(int n, int noise) { return n == 0 ? twice(START) : f(n - 1, noise); }
void g(int n) { if (n > 0) g(n - 1); }
int main(void) { f(1, 9); g(0); }
)";

constexpr const char* reader = R"(#include <stdio.h>
void echo(void) { int n; printf("n? "); if (scanf("%d", &n) == 1 && n > 0) { printf("%d\n", n); echo(); } }
int main(void) { echo(); }
)";

TEST_CASE("--function adds a function that is not recursive, and chooses among those that are") {
  const Shell shell;
  shell.write("a.c", two_functions);
  const std::string trace = "unfold trace a.c --cflags \"-DSTART='1 + 2'\" ";
  CHECK(shell.output(trace) == "f(1, 9) = 6\n  f(0, 9) = 6\ng(0)\n");
  CHECK(shell.output(trace + "--function twice --hide-arg noise") ==
        "f(1) = 6\n  f(0) = 6\n    twice(3) = 6\ng(0)\n");
  CHECK(shell.output(trace + "--function g") == "g(0)\n");
  CHECK_THAT(shell.refusal(trace + "--function twise"), has("did you mean 'twice'?"));
  CHECK_THAT(shell.refusal(trace + "--hide-arg depth"), has("use n or noise"));
  CHECK_THAT(shell.refusal("unfold moves a.c --cflags -DSTART=1"), has("its calls print nothing"));
}

TEST_CASE("A program, a compiler or a limit that cannot be used is refused") {
  const Shell shell;
  shell.write("a.c", "int main(void) { return 0; }");
  CHECK_THAT(shell.refusal("unfold tree a.c"), has("no recursive function") && has("--function"));
  CHECK_THAT(shell.refusal("unfold tree b.c"), has("cannot read 'b.c'"));
  CHECK_THAT(shell.refusal("CC=no-such-cc unfold tree a.c"), has("set CC"));
  CHECK_THAT(shell.refusal("unfold tree a.c --cflags \"-D'\""), has("--cflags cannot be"));
  CHECK_THAT(shell.refusal("unfold tree a.c --max-depth 0"), has("from 1 to"));
  CHECK_THAT(shell.refusal("unfold tree 3 --timeout 5"), has("no effect"));
}

TEST_CASE("Without the instrumenter, the message says what to install") {
  const Shell shell;
  CHECK_THAT(shell.refusal("cp $(type -P unfold) .; ./unfold tree $PROJECT/examples/fib.cpp"),
             has("libclang-22-dev"));
}

TEST_CASE("Another source file is linked in, and said not to be traced") {
  const Shell shell;
  shell.write(
      "a.c", "int one(void);\nint f(int n) { return n ? f(0) : one(); }\nint main(void) { f(1); }");
  shell.write("b.c", "int one(void) { return 1; }");
  const Finished finished = shell.run("unfold trace a.c --cflags b.c");
  CHECK(finished.output == "f(1) = 1\n  f(0) = 1\n");
  CHECK_THAT(finished.errors, has("the functions in b.c are not traced"));
}

TEST_CASE("A file as Windows saves it, under any name, gives the same trace and valid code") {
  const std::string conversion =
      GENERATE("sed 's/$/\\r/'", "sed '1s/^/\\xEF\\xBB\\xBF/'", "iconv -f UTF-8 -t LATIN1",
               "sed 's/$/\\r/' | iconv -f UTF-8 -t UTF-16");
  CAPTURE(conversion);
  const Shell shell;
  shell.output("mkdir 'my \"work\"'; echo '#define LAST 0' > 'my \"work\"/last.h'");
  shell.write("clean",
              "/* Müller */\n#include \"last.h\"\nint f(int n) {\n"
              "  return n == LAST ? __LINE__ : f(n - 1);\n}\nint main(void) { f(1); }\n");
  const std::string file = word("my \"work\"/tå ble.c");
  shell.output("cat clean | " + conversion + " > " + file + "; unfold trace -o run.jsonl " + file);
  CHECK(shell.output("unfold trace run.jsonl") == "f(1) = 4\n  f(0) = 4\n");
  const std::string saved = shell.read("run.jsonl");
  CHECK(events(saved, "call").back()["line"] == 4);
  const std::string code = nlohmann::json::parse(lines_of(saved).front())["code"];
  CHECK_THAT(code, has("ller */\n#include"));
  CHECK(code.starts_with("/* M"));
}

TEST_CASE("Output that is not text, or is sent to a file, arrives byte for byte") {
  const Shell shell;
  shell.write("a.c", R"(#include <stdio.h>
    void f(int n) { fwrite("\0\xff\r", 1, 3, stdout); fflush(stdout); if (n) f(n - 1); }
    int main(void) { f(1); freopen("out", "w", stdout); f(1); })");
  const auto printed = events(shell.output("unfold trace a.c -f jsonl"), "output");
  REQUIRE(printed.size() == 4);
  CHECK(printed[3]["bytes"] == "AP8N");
  CHECK(shell.output("ls") == "a.c\n");
  shell.output("unfold trace a.c --no-sandbox");
  CHECK(shell.read("out") == std::string("\0\xff\r\0\xff\r", 6));
}

TEST_CASE("Headers are compiled once, privately, and again when they change") {
  const Shell shell;
  shell.write("a.cpp", R"(#include <stack>
    int f(int n) { return n ? f(n - 1) : ANSWER; }
    int main() { f(1); })");
  shell.output("mkdir library; echo '#pragma once\n#define ANSWER 1' > library/stack");
  const std::string trace =
      "XDG_CACHE_HOME=$PWD/cache CPLUS_INCLUDE_PATH=$PWD/library unfold trace a.cpp";
  const std::string stamp = "stat -c '%i %y' cache/unfold/*/parsed";
  CHECK(shell.output(trace) == "f(1) = 1\n  f(0) = 1\n");
  CHECK(shell.output("stat -c %a cache/unfold") == "700\n");
  const std::string before = shell.output(stamp);
  CHECK(shell.output("sed -i 's/f(1)/f(0)/' a.cpp; " + trace) == "f(0) = 1\n");
  CHECK(shell.output(stamp) == before);
  CHECK(shell.output("sed -i s/1/2/ library/stack; " + trace) == "f(0) = 2\n");
  CHECK(shell.output("for file in cache/unfold/*/p*; do echo > $file; done; " + trace + " 2>&1") ==
        "f(0) = 2\n");

  shell.output("mkdir -m 700 cache/unfold/old; fallocate -l 601M cache/unfold/old/large");
  shell.output("touch library/stack; " + trace + "; test ! -e cache/unfold/old");
  shell.output("rm -r cache/unfold/*; chmod 777 cache/unfold; " + trace + "; rmdir cache/unfold");
}

TEST_CASE("Output that is opened again keeps its order") {
  const Shell shell;
  shell.write("a.cpp", R"(#include <cstdio>
    #include <fstream>
    void f(int n) {
      FILE* out = fopen("/dev/stdout", "w");
      fprintf(out, "in %d\n", n);
      fclose(out);
      if (n) f(n - 1);
      std::ofstream("/dev/stdout") << "out\n";
    }
    int main() { f(1); })");
  CHECK(shell.output("unfold trace a.cpp") ==
        "f(1)\n  1. in 1\n  f(0)\n    2. in 0\n    3. out\n  4. out\n");
}

TEST_CASE("Each line is under the call that printed it, however the output is buffered") {
  const std::string flush = GENERATE("", "fflush(stdout);", "fflush(stdout); write(1, \"\", 0);");
  const Shell shell;
  shell.write("a.c",
              "#include <stdio.h>\n#include <unistd.h>\n"
              "void f(int n) { printf(\"%d\\n\", n); " +
                  flush +
                  " if (n) f(n - 1); }\n"
                  "int main(void) { f(4000); }");
  const auto lines =
      lines_of(shell.output("unfold trace a.c -f jsonl | grep -o 'args\": [^0-9]*[0-9]*\\|text\": "
                            ".[0-9]*' | tr -dc '0-9\\n' | uniq -c"));
  CHECK(lines.size() == 4001);
  CHECK(std::ranges::all_of(lines, [](const std::string& line) { return std::stoi(line) == 2; }));
}

TEST_CASE("On a terminal, prompts are shown, and typing takes none of the time") {
  const Shell shell;
  shell.write("a.c", reader);
  shell.output(wait_until + R"sh(
      { wait_until grep -qs 'n? ' screen && sleep 1.5 && echo 5 && echo 0; } |
        timeout 60 script -qfec 'unfold trace a.c --timeout 1 -o run.txt' screen)sh");
  CHECK(shell.read("run.txt") == "echo()\n  1. n? 5\n  echo()\n    2. n?\n");
}

TEST_CASE("Two programs that are compared get the same input, from a pipe or a file") {
  const Shell shell;
  shell.write("a.c", reader);
  shell.write("b.c", R"(#include <stdio.h>
    int main(void) { int n; while (printf("n? "), scanf("%d", &n) == 1) printf("%d\n", n); })");
  const std::string compare = "unfold compare a.c --with b.c --function echo";
  CHECK_THAT(shell.output("seq 1234 | " + compare), has("1234"));
  CHECK_THAT(shell.output("seq 1234 > input; " + compare + " < input"), has("1234"));
}

}  // namespace
}  // namespace unfold::test
