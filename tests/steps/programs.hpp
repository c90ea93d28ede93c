// Runs such as a traced program gives, and the steps of any run as a list.
#pragma once

#include <random>

#include "unfold/app/saved_trace.hpp"
#include "unfold/core/writer.hpp"
#include "unfold/program/recorder.hpp"
#include "unfold/views/steps/step.hpp"

namespace unfold::test {

class Recording {
 public:
  Recording(ProgramText text, const std::string& name, int line)
      : builder(std::move(text)), function_(builder.declare({name, {"n"}, line})) {}

  void enter(int n, int line) { builder.enter(function_, fmt::format("[{}]", n), {line}); }

  Run finish(std::string failure = "") { return std::move(builder).finish(std::move(failure)); }

  ProgramRecorder builder;

 private:
  const Function& function_;
};

/// Its calls print nothing, and it prints the result.
inline Run fibonacci(int n) {
  Recording recording({"fib.c",
                       "#include <stdio.h>\r\n\r\nint fib(int n) {\r\n\tif (n < 2) return n;\r\n"
                       "\tint a = fib(n - 1);\r\n\treturn a + fib(n - 2);\r\n}\r\n\r\n"
                       "int main(void) {\r\n\tprintf(\"%d\\n\", fib(N));\r\n}\r\n"},
                      "fib", 3);
  const std::function<int(int, int)> fib = [&](int k, int line) {
    recording.enter(k, line);
    int result = k;
    if (k >= 2) result = fib(k - 1, 5);
    if (k >= 2) result += fib(k - 2, 6);
    recording.builder.leave(Outcome::returned, std::to_string(result));
    return result;
  };
  recording.builder.print(std::to_string(fib(n, 10)) + "\n");
  return recording.finish();
}

/// A factorial with no base case, stopped `depth` deep.
inline Run runaway(int depth) {
  Recording recording(
      {"fact.c", "int fact(int n) {\n  return n * fact(n - 1);\n}\nint main() { fact(3); }\n"},
      "fact", 1);
  for (int call = 0; call < depth; ++call) recording.enter(3 - call, call == 0 ? 4 : 2);
  return recording.finish("fact was called too deep");
}

/// Any forest: calls that print or not, that throw, and lines printed between them.
inline Run random_program(unsigned seed) {
  std::mt19937 random(seed);
  Recording recording({"f.c", "void f() {\n  f();\n}\n"}, "f", 1);
  const bool prints = seed % 3 != 0;
  for (int event = 0; event < 60 || recording.builder.depth() > 0; ++event) {
    const auto choice = event < 60 ? random() % 5 : 4;
    if (choice < 2) {
      recording.enter(event, 2);
    } else if (choice == 2 && (prints || recording.builder.depth() == 0)) {
      recording.builder.print(fmt::format("line {}\n", event));
    } else if (recording.builder.depth() > 0) {
      recording.builder.leave(random() % 4 == 0 ? Outcome::threw : Outcome::returned, "1");
    }
  }
  return recording.finish();
}

inline std::string saved(const Run& run) {
  return written([&](Writer& out) { write_saved_trace({run}, out); });
}

}  // namespace unfold::test
