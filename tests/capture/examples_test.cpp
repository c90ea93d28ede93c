#include <map>
#include <regex>

#include "capture/tracing.hpp"

namespace unfold::test {
namespace {

/// Replays `Move disk D from A to B` lines, and returns how many there are.
int legal_moves(const std::string& output, int disks, char target) {
  std::map<char, std::vector<int>> pegs;
  for (int disk = disks; disk > 0; --disk) pegs['A'].push_back(disk);
  const std::regex wording("^Move disk ([0-9]+) from (.) to (.)");
  const std::vector<std::string> lines = lines_of(output);
  for (const std::string& line : lines) {
    CAPTURE(line);
    std::smatch move;
    REQUIRE(std::regex_search(line, move, wording));
    const int disk = std::stoi(move[1]);
    const char from = *move[2].first;
    const char to = *move[3].first;
    REQUIRE((!pegs[from].empty() && pegs[from].back() == disk));
    REQUIRE((pegs[to].empty() || pegs[to].back() > disk));
    pegs[from].pop_back();
    pegs[to].push_back(disk);
  }
  CHECK(std::ssize(pegs[target]) == disks);
  return static_cast<int>(lines.size());
}

std::string traced(const std::string& example, const std::string& rest = "") {
  return Shell().output("unfold trace -f jsonl $PROJECT/examples/" + example + " " + rest);
}

TEST_CASE("Each example prints what it does untraced, makes its calls, and is left unchanged") {
  const std::map<std::string, std::size_t> calls = {
      {"ackermann.c", 14},        {"adjacent_pegs.c", 13},   {"cyclic_hanoi.c", 12},
      {"factorial.c", 5},         {"fib.cpp", 15},           {"fib_memo.cpp", 9},
      {"four_pegs.cpp", 28},      {"hanoi.c", 15},           {"hanoi_class.cpp", 15},
      {"hanoi_iterative.cpp", 1}, {"hanoi_keyboard.cpp", 7}, {"merge_sort.cpp", 11},
      {"missing_base.c", 10'000}, {"permutations.cpp", 16},  {"queens.cpp", 17},
      {"tree_traversal.cpp", 11}, {"binary_search.c", 4},    {"reverse_list.c", 4},
      {"flood_fill.c", 17}};
  const std::string name = GENERATE(from_range(programs_in("examples")));
  CAPTURE(name);
  const Shell shell;
  shell.output("cp $PROJECT/examples/" + name + " .");
  const std::string chosen = name == "hanoi_iterative.cpp" ? " --function main" : "";
  const Finished finished = shell.run("unfold trace -f jsonl " + name + chosen, "3\n");
  CHECK(finished.status == (name == "missing_base.c" ? 1 : 0));
  CHECK(events(finished.output, "call").size() == calls.at(name));
  CHECK(shell.output("cmp $PROJECT/examples/" + name + " " + name + "; ls") == name + "\n");
  CHECK(joined_output(finished.output) == plain_output(shell, name, "", "3\n"));
}

TEST_CASE("A student's Hanoi has the same calls and moves as ours") {
  const Shell shell;
  CHECK(shell.output("unfold trace $PROJECT/examples/hanoi.c -- 5 | tr -d \"'\"") ==
        shell.output("unfold trace 5"));
}

TEST_CASE("The variants of Hanoi take the known numbers of legal moves") {
  CHECK(legal_moves(joined_output(traced("four_pegs.cpp", "-- 5")), 5, 'D') == 13);
  CHECK(legal_moves(joined_output(traced("four_pegs.cpp", "-- 8")), 8, 'D') == 33);
  CHECK(legal_moves(joined_output(traced("adjacent_pegs.c", "-- 4")), 4, 'C') == 80);
  const std::string cyclic = joined_output(traced("cyclic_hanoi.c", "-- 3"));
  CHECK(legal_moves(cyclic, 3, 'C') == 21);
  for (const char* backwards : {"B to A", "C to B", "A to C"}) CHECK_THAT(cyclic, !has(backwards));
}

TEST_CASE("Eight queens have 92 solutions") {
  CHECK(events(traced("queens.cpp", "-- 8"), "return").back()["value"] == 92);
}

}  // namespace
}  // namespace unfold::test
