// The stand-alone header, copied into a project that knows nothing else of Unfold.
#include "capture/tracing.hpp"

namespace unfold::test {
namespace {

constexpr const char* fibonacci = R"(#include "probe.h"
int evaluations;
int fib(int n, const char* name, const double* place) {
  UNFOLD_TRACE(n, name, place, ++evaluations);
  if (n < 2) UNFOLD_NOTE("base \"%d\"", n);
  return UNFOLD_RESULT(n < 2 ? n : fib(n - 1, name, place) + fib(n - 2, name, place));
}
)";

constexpr const char* caller = R"(#include "probe.h"
int fib(int n, const char* name, const double* place);
int main(void) {
  const double place = 0;
  UNFOLD_TRACE();
  return fib(2, "a\n", &place) - 1;
}
)";

std::string arguments_in(const std::string& trace) {
  std::string lists;
  for (const auto& call : events(trace, "call")) lists += call["args"].dump() + ' ';
  return lists;
}

class Project : public Shell {
 public:
  Project() {
    output("cp $PROJECT/include/unfold/probe.h .");
    write("fib.c", fibonacci);
    write("main.c", caller);
  }
  void build(const std::string& command) const {
    output(command + " -Wall -Wextra -Wpedantic -Werror -pthread -o program");
  }
};

TEST_CASE("The probe traces a project of several files, in C and C++, without a warning") {
  const std::string compiler = GENERATE("gcc -std=c11", "clang-22 -O2", "g++ -std=c++11 -x c++",
                                        "clang++-22 -std=c++23 -x c++");
  CAPTURE(compiler);
  const Project project;
  project.build(compiler + " fib.c main.c");
  CHECK(arguments_in(project.output("./program && cat unfold-1.jsonl")) ==
        R"([] [2,"a\n",{"ref":1},1] [1,"a\n",{"ref":1},2] [0,"a\n",{"ref":1},3] )");
  CHECK_THAT(project.output("unfold trace unfold-1.jsonl"), has(R"(2) = 1
      1. base "1"
    fib(0, )"));
}

TEST_CASE("Each run has a file of its own, unless one is named") {
  const Project project;
  project.build("gcc fib.c main.c");
  CHECK(project.output("./program; ./program; export UNFOLD_TRACE_FILE=run.jsonl; ./program; "
                       "./program; cmp run.jsonl unfold-2.jsonl && ls *.jsonl") ==
        "run.jsonl\nunfold-1.jsonl\nunfold-2.jsonl\n");
  CHECK_THAT(project.output("UNFOLD_TRACE_FILE=no/where ./program 2>&1"),
             has("cannot write no/where"));
  CHECK_THAT(project.output("UNFOLD_TRACE_FILE=/dev/full ./program 2>&1"), has("cut short"));
}

TEST_CASE("UNFOLD_OFF leaves nothing of the probe") {
  const Project project;
  project.build("gcc -DUNFOLD_OFF fib.c main.c");
  CHECK(project.output("./program && ! nm program | grep unfold && ! ls *.jsonl").empty());
}

TEST_CASE("Each thread keeps its own calls, and an exception or a crash loses none") {
  const Project project;
  project.write("threads.cpp", R"(#include <thread>
    #include <vector>
    #include "probe.h"
    void down(std::vector<int> path) {
      UNFOLD_TRACE(path);
      if (path.back() == 0) throw 1;
      if (path.back() < 0) std::abort();
      path.push_back(path.back() / 2);
      down(path);
    }
    void start(int n) { try { down({n}); } catch (int) {} }
    int main() {
      std::thread first(start, 1), second(start, 1);
      first.join();
      second.join();
      start(-1);
    })");
  project.build("g++ threads.cpp");
  project.run("ulimit -c 0; ./program");
  for (const std::string file : {"unfold-1.jsonl", "unfold-2.jsonl"}) {
    CHECK(project.output("unfold trace " + file) == "down([1]) threw\n  down([1, 0]) threw\n");
  }
  CHECK(project.run("unfold trace unfold-3.jsonl").output == "down([-1]) did not return\n");
}

TEST_CASE("A bad `char*` is shown as that, and the program goes on") {
  const Project project;
  project.write("bad.c", R"(#include <sys/mman.h>
    #include "probe.h"
    void say(const char* text) { UNFOLD_TRACE(text); }
    int main(void) {
      char* pages = mmap(0, 8192, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
      mprotect(pages + 4096, 4096, PROT_NONE);
      pages[4095] = 'x';
      say(pages + 4095), say(pages + 4096), say((char*)8), say(0);
      return errno;
    })");
  project.build("gcc bad.c");
  CHECK(arguments_in(project.output("./program && cat unfold-1.jsonl")) ==
        R"(["x"] [{"unknown":"wild"}] [{"unknown":"wild"}] [null] )");
}

TEST_CASE("A file with the probe in it can still be a subject") {
  const Project project;
  CHECK_THAT(arguments_in(project.output(
                 "cat fib.c main.c > all.c; unfold trace all.c -f jsonl && ! ls *.jsonl")),
             has(R"([2,"a\n",{"box":0,"id":1}] )"));
}

}  // namespace
}  // namespace unfold::test
