#include "hanoi/search.hpp"
#include "support/catch.hpp"
#include "unfold/hanoi/guide.hpp"
#include "unfold/hanoi/optimal.hpp"

namespace unfold::test {
namespace {

using Distances = std::map<Arrangement, std::map<Arrangement, int>>;

/// Walks every shortest solution, and tries every move on the way. Returns the wrong answers.
int misjudged(const Rules& rules, const Distances& distances, const Arrangement& here,
              Guide guide) {
  const int left = distances.at(here).at(rules.goal);
  const Move advice = guide.advice();
  int wrong = (left == 0 ? advice.disk == 0 : Guide(guide).follow(advice.from, advice.to)) ? 0 : 1;
  for (int way = 0; way < rules.pegs * rules.pegs; ++way) {
    const Peg from = way / rules.pegs;
    const Peg to = way % rules.pegs;
    const auto next = after(rules, here, from, to);
    if (next && distances.at(*next).at(rules.goal) == left - 1) {
      Guide onward = guide;
      wrong += onward.follow(from, to) ? misjudged(rules, distances, *next, onward) : 1;
    } else if (guide.follow(from, to)) {
      ++wrong;
    }
  }
  return wrong;
}

TEST_CASE("the distance between every two positions is the one that search finds") {
  const Ways ways = GENERATE(Ways::classic, Ways::cyclic, Ways::adjacent);
  Rules rules = Rules::for_tower(GENERATE(0, 1, 2, 3, 4), 3, ways);
  int wrong = 0;
  for (const auto& [start, row] : search_all(rules)) {
    for (const auto& [goal, distance] : row) {
      rules.goal = goal;
      if (rules.distance(start) != Count(distance)) ++wrong;
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("a guide follows every shortest solution, and no other move") {
  const Ways ways = GENERATE(Ways::classic, Ways::cyclic, Ways::adjacent);
  Rules rules = Rules::for_tower(3, 3, ways);
  const Distances distances = search_all(rules);
  int wrong = 0;
  for (const auto& [start, row] : distances) {
    for (const auto& found : row) {
      rules.start = start;
      rules.goal = found.first;
      wrong += misjudged(rules, distances, start, Guide(rules));
    }
  }
  CHECK(wrong == 0);

  rules = Rules::for_tower(3, 4);
  CHECK(misjudged(rules, search_all(rules), rules.start, Guide(rules)) == 0);
}

TEST_CASE("the counts for more pegs are those of search") {
  for (int pegs = 4; pegs <= most_pegs; ++pegs) {
    for (int disks = 0; disks <= (pegs == 4 ? 6 : pegs == 5 ? 5 : 3); ++disks) {
      const Rules rules = Rules::for_tower(disks, pegs);
      const Count searched = search_from(rules, rules.start).at(rules.goal);
      CHECK(rules.fewest_moves() == searched);
      CHECK(rules.distance(rules.start) == searched);
    }
  }
  CHECK(Rules::for_tower(20, 4).fewest_moves() == 289);  // OEIS A007664
  CHECK(Rules::for_tower(8, 5).fewest_moves() == 23);    // OEIS A007665
}

TEST_CASE("what cannot be known is not guessed") {
  const Rules large = Rules::for_tower(11, 4);
  CHECK_FALSE(large.distance(large.start));
  CHECK_FALSE(Guide(large).knows_the_way());
  CHECK(large.is_proven());
  CHECK_FALSE(Rules::for_tower(3, 5).is_proven());
  CHECK_THROWS_WITH(Rules::for_tower(3, 4, Ways::cyclic).validate(), has("use three pegs"));
}

TEST_CASE("a guide agrees with the formula on a thousand disks") {
  Guide guide(Rules::for_tower(1000));
  for (std::uint64_t number = 1; number <= 500; ++number) {
    const Move move = optimal_move(1000, number);
    REQUIRE(guide.advice() == move);
    REQUIRE(guide.follow(move.from, move.to));
  }
}

}  // namespace
}  // namespace unfold::test
