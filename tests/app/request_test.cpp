#include "app/memory_host.hpp"
#include "support/shell.hpp"

namespace unfold::test {
namespace {

std::string command_line_of(const app::Request& request) {
  std::string line = "unfold " + request.command;
  for (const std::string& operand : request.operands) line += ' ' + word(operand);
  for (const auto& [name, value] : request.settings) line += " --" + name + ' ' + word(value);
  return line;
}

}  // namespace

TEST_CASE("a host that has only memory gives what the command line gives") {
  const std::vector<app::Request> requests = {
      {"moves", {"3"}, {{"format", "csv"}, {"pegs", "左,中,右"}}},
      {"trace", {"3"}, {{"output", "run.jsonl"}}},
      {"explain", {"run.jsonl"}},
      {"tree", {"TH(3, X, Y, Z)"}, {{"output", "tree.svg"}}},
      {"tree", {"3"}},
      {"steps", {"2"}, {{"output", "player.html"}}},
      {"steps", {"1"}, {{"output", "frame.svg"}}},
      {"compare", {"3"}},
      {"count", {"64"}, {{"output", "counts.csv"}}},
      {"at", {"3", "4"}, {{"format", "json"}}},
      {"moves", {"2"}, {{"output", "class/ada.txt"}}},
      {"check", {"class"}, {{"disks", "2"}}},
      {"worksheet", {"3"}, {{"output", "sheet.tex"}, {"key", "key.md"}}},
  };
  const Shell shell;
  shell.output("mkdir class");
  MemoryHost host;
  for (const app::Request& request : requests) {
    INFO(command_line_of(request));
    CHECK(perform(request, host) == app::Status::done);
    CHECK(host.files[""] == shell.output(command_line_of(request)));
    host.files.erase("");
  }
  CHECK(host.files.size() == lines_of(shell.output("find . -type f")).size());
  for (const auto& [path, bytes] : host.files) {
    INFO(path);
    CHECK((bytes == shell.read(path)));
  }
}

TEST_CASE("the library calls nothing that needs an operating system") {
  const std::string needed = Shell().output(
      "nm --undefined-only --demangle --format=just-symbols "
      "\"$(dirname \"$(command -v unfold)\")/libunfold.a\"");
  REQUIRE_THAT(needed, has("operator new"));
  const std::string native =
      "^(g_|cairo|pango|png_|pthread_create|std::thread|std::basic_.?f(ile|stream)|std::c(in|out|"
      "err)|"
      "std(in|out|err)$|std::filesystem::(__cxx11::)?[a-oq-z][a-z_]+[(]|"
      "(f?open|read|write|stat|isatty|getenv|fork|system|popen|mmap|syscall)(64)?$)";
  const Finished found = Shell().run("grep -E " + word(native), needed);
  INFO(found.output);
  CHECK(found.status == 1);
}

TEST_CASE("a request's settings must all have an effect, and its defaults need not") {
  MemoryHost host;
  app::perform({"moves", {"1"}, {{"pegs", "X,Y,Z"}}, {{"pegs", "P,Q,R"}, {"copies", "3"}}}, host);
  CHECK(host.files[""] == "Move disk 1 from X to Z\n");
  CHECK_THROWS_WITH(app::perform({"moves", {"1"}, {{"copies", "3"}}}, host),
                    has("is for worksheet"));
  CHECK_THROWS_WITH(app::perform({"move", {"1"}}, host), has("did you mean 'moves'"));
}

TEST_CASE("what a host cannot do is refused, and nothing is written") {
  MemoryHost host;
  CHECK_THROWS_WITH(app::perform({"tree", {"3"}, {{"output", "tree.pdf"}}}, host), has("no fonts"));
  CHECK_THROWS_WITH(app::perform({"steps", {"1"}, {{"output", "f.png"}}}, host), has("no fonts"));
  CHECK(host.files.empty());
}

TEST_CASE("a written call that is not the puzzle's is refused, with the way to trace it") {
  MemoryHost host;
  for (const std::string call : {"fib(5)", "knapsack(2, 10, 4, 5)", "gcd(12, 8)", "ack(2, 3, 1)",
                                 "search(4, a, 0, 9)", "range(2, -1, 0, 1)", "hanoi(5)"}) {
    CHECK_THROWS_WITH(app::perform({"trace", {call}}, host),
                      has("is for the Tower of Hanoi") && has("FILE --call '" + call + "'"));
  }
  for (const std::string call : {"towerOfHanoi(1, 10, 20, 30)", "TH(1, S, H, D)"}) {
    CHECK(app::perform({"trace", {call}}, host) == app::Status::done);
  }
  CHECK(host.told.empty());
  app::perform({"moves", {"solve(1, 3, 1, 2)"}}, host);
  CHECK(host.files[""] == "Move disk 1 from 3 to 2\n");
  CHECK_THAT(host.told.at(0), has("'solve' is read as the Tower of Hanoi"));
}

}  // namespace unfold::test
