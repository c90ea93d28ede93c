// The code that slides and sheets show is compiled and run.
#include "unfold/hanoi/code.hpp"

#include "support/shell.hpp"

namespace unfold::test {
namespace {

using Options = std::map<std::string, std::string>;

const std::vector<Options> courses = {
    {},
    {{"name", "move"}, {"args", "from,to,via,n"}, {"base", "1"}, {"params", "a,c,b,count"}},
    {{"args", "from,to"},
     {"pegs", "left peg,a\"b\\,$x_1&%"},
     {"disk-one", "largest"},
     {"move-format", "{step}. {{{disk}}} 100% \"{from}\" \\u {to} ({step})"}},
    {{"rules", "cyclic"}, {"params", "source,aux,dest"}},
    {{"rules", "cyclic"}, {"goal", "B"}, {"base", "1"}, {"args", "from,to"}},
    {{"rules", "adjacent"}, {"name", "hanoi"}},
    {{"rules", "adjacent"}, {"goal", "B"}},
    {{"rules", "adjacent"}, {"start", "B"}, {"base", "1"}},
    {{"pegs", "A,B,C,D"}},
    {{"pegs", "1,2,3,4,5,6,7,8"}, {"args", "from,to,via"}, {"start", "3"}, {"goal", "2"}},
    {{"pegs", "p,q,r,s,last"}},
    {{"start", "A=9,8,2 B=7,4,3 C=6,5,1"}},
    {{"goal", "A=9,8,2 B=7,4,3 C=6,5,1"}, {"base", "1"}},
    {{"start", "A=8,7,6,5,4,3,2,1 B=9"}, {"goal", "A=9 B=8,7,6,5,4,3,2,1"}},
    {{"start", "A=9,8,2 B=7,4,3 C=6,5,1"}, {"goal", "A=9,3 B=8,5,4,1 C=7,6,2"}, {"base", "1"}},
};

PuzzleSource source_for(Options options, const std::string& language) {
  options["language"] = language;
  Puzzle puzzle{options.contains("rules") ? 4 : 9};
  puzzle.configure([&](std::string_view option) -> std::optional<std::string> {
    const auto found = options.find(std::string(option));
    return found == options.end() ? std::nullopt : std::optional(found->second);
  });
  return PuzzleSource(puzzle);
}

std::string program_text(const PuzzleSource& source) {
  std::string text;
  for (const std::string& line : code_of(source).lines) text += line + '\n';
  return text;
}

struct MovePrinter : Sink {
  Answer enter(const Call& /*call*/, const Position& /*at*/) override { return Answer::open; }
  void leaf(const Leaf& leaf, const Position& at) override {
    text += leaf.text(at.moves + 1) + '\n';
  }
  std::string text;
};

TEST_CASE("the C, Java and Python that are shown run, and print our moves") {
  const Shell shell;
  MovePrinter ours;
  std::string java_calls;
  for (int number = 10; const Options& options : courses) {
    const std::string name = "p" + std::to_string(number++);
    source_for(options, "c").play(ours);
    shell.write(name + ".c", program_text(source_for(options, "c")));
    shell.write(name + ".py", program_text(source_for(options, "python")));
    // One compiler and one virtual machine serve all the programs.
    shell.write(name + ".java",
                fmt::format("package {0};\n{1}public class {0} extends Hanoi {{}}\n", name,
                            program_text(source_for(options, "java"))));
    java_calls += fmt::format("{0}.{0}.main(args);", name);
  }
  shell.write("All.java",
              "class All { public static void main(String[] args) {" + java_calls + "} }");
  CHECK(shell.output(
            "for f in p*.c; do cc -std=c11 -Wall -Wextra -Werror $f && ./a.out || exit 1; done") ==
        ours.text);
  CHECK(shell.output(
            "python3 -c 'import runpy, sys; list(map(runpy.run_path, sys.argv[1:]))' p*.py") ==
        ours.text);
  CHECK(shell.output("javac -sourcepath none -d classes *.java && java -cp classes All") ==
        ours.text);
}

TEST_CASE("pseudocode has the course's names") {
  CHECK(
      program_text(source_for({{"params", "source,aux,dest"}, {"name", "Hanoi"}}, "pseudocode")) ==
      R"(procedure Hanoi(n, source, aux, dest)
  if n >= 1 then
    Hanoi(n - 1, source, dest, aux)
    move disk n from source to dest
    Hanoi(n - 1, aux, source, dest)
  end
end
)");
}

TEST_CASE("a name that would not compile is refused") {
  const auto code = [](const Options& options, const std::string& language) {
    return code_of(source_for(options, language));
  };
  CHECK_THROWS_WITH(code({{"params", "from,via,to"}}, "python"),
                    has("'from' cannot be a name in Python"));
  CHECK_THROWS_WITH(code({{"name", "Tower of Hanoi"}}, "java"), has("another with --name"));
  CHECK_THROWS_WITH(code({{"params", "i,j,k"}, {"pegs", "A,B,C,D"}}, "c"),
                    has("something called 'k'"));
  CHECK_THROWS_WITH(code({{"name", "one_step"}, {"rules", "cyclic"}}, "c"),
                    has("called 'one_step'"));
  CHECK_THROWS_WITH(code({{"params", "a,a,b"}}, "c"), has("a different name"));
  CHECK_THROWS_WITH(code({}, "pyhton"), has("did you mean 'python'"));
}

}  // namespace
}  // namespace unfold::test
