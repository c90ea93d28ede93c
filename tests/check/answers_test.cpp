#include "check/answers.hpp"

#include "support/catch.hpp"

namespace unfold::test {

TEST_CASE("the tests' own judge agrees with the textbook") {
  const Moves two = {{1, 0, 1}, {2, 0, 2}, {1, 1, 2}};
  CHECK(solution(2) == two);
  CHECK(truth_of(2, two, true) == Truth{Verdict::optimal});
  CHECK(truth_of(2, {{1, 0, 2}, {2, 0, 2}}, true) == Truth{Verdict::illegal, 2, 1});
  CHECK(truth_of(2, solution(2, 0, 2, 1), true) == Truth{Verdict::wrong_target, 0, 1});
}

}  // namespace unfold::test
