#include <random>

#include "hanoi/search.hpp"
#include "support/catch.hpp"
#include "unfold/check/grade.hpp"

namespace unfold::test {
namespace {

using Table = std::map<Arrangement, std::map<Arrangement, int>>;

struct Walk {
  std::vector<std::string> lines;
  std::uint64_t first_wasted = 0;
};

/// Goes to the goal by any shortest way, but for one move at random after `stray_after` moves.
Walk walk(const Rules& rules, const Table& distances, int stray_after, std::mt19937& random) {
  Walk made;
  for (Arrangement here = rules.start; here != rules.goal;) {
    const auto from = static_cast<Peg>(random() % rules.pegs);
    const auto to = static_cast<Peg>(random() % rules.pegs);
    const auto next = after(rules, here, from, to);
    if (!next) continue;
    if (distances.at(*next).at(rules.goal) >= distances.at(here).at(rules.goal)) {
      if (std::ssize(made.lines) != stray_after) continue;
      made.first_wasted = made.lines.size() + 1;
    }
    made.lines.push_back(fmt::format("Move disk {} from {} to {}",
                                     std::ranges::find(here, from) - here.begin() + 1, "ABCD"[from],
                                     "ABCD"[to]));
    here = *next;
  }
  return made;
}

Grade grade_of(const Rules& rules, const std::vector<std::string>& lines) {
  Puzzle puzzle{rules.disks(), {}, {rules.ways, {{0, rules.start}}, {{0, rules.goal}}}};
  if (rules.pegs == 4) puzzle.conventions.set("pegs", "A,B,C,D");
  Transcript transcript(rules.disks());
  for (const std::string& line : lines) transcript.add(line);
  return grade(std::move(transcript), {puzzle, true, true}).grade;
}

void check_walk(const Rules& rules, const Table& distances, std::mt19937& random) {
  const auto stray_after = static_cast<int>(random() % distances.at(rules.start).at(rules.goal));
  const Walk made = walk(rules, distances, stray_after, random);
  const Grade result = grade_of(rules, made.lines);
  REQUIRE(result.verdict == (made.first_wasted == 0 ? Verdict::optimal : Verdict::longer));
  REQUIRE(result.first_departure.value_or(Fault()).move == made.first_wasted);
}

TEST_CASE(
    "between every two positions, the verdict and the first wasted move are those of search") {
  std::mt19937 random(13);
  Rules rules = Rules::for_tower(3, 3, GENERATE(Ways::classic, Ways::cyclic, Ways::adjacent));
  const Table distances = search_all(rules);
  for (const auto& [start, row] : distances) {
    for (const auto& [goal, distance] : row) {
      rules.start = start;
      rules.goal = goal;
      if (distance > 0) check_walk(rules, distances, random);
    }
  }
}

TEST_CASE("with four pegs, any shortest solution is optimal") {
  std::mt19937 random(13);
  const Rules rules = Rules::for_tower(3, 4);
  const Table distances = search_all(rules);
  for (int round = 0; round < 50; ++round) check_walk(rules, distances, random);
}

TEST_CASE("the classic answer breaks the cyclic rule") {
  CHECK(grade_of(Rules::for_tower(1, 3, Ways::cyclic), {"Move disk 1 from A to C"}).verdict ==
        Verdict::illegal);
}

}  // namespace
}  // namespace unfold::test
