#include "check/styles.hpp"

#include "support/catch.hpp"

namespace unfold::test {

TEST_CASE("a right listing is optimal in every style, with or without its pegs named") {
  for (const Style& style : all_styles()) {
    for (const int disks : {2, 3, 4, 10}) {
      const std::string text = style.print(disks, solution(disks));
      INFO(disks << " disks:\n" << text.substr(0, 300));
      const Grade named = grade_text(text, assignment_of(disks, style.pegs));
      const Grade unnamed = grade_text(text, disks);
      INFO(named.cause << '\n' << unnamed.cause);
      CHECK(name_of(named.verdict) == "optimal");
      const bool by_number = style.pegs[0] == "T1" || style.pegs[0] == "Peg 1";
      const bool by_role = style.pegs[0] == "Source";
      CHECK(name_of(unnamed.verdict) ==
            (has_usual_names(style) || by_number || by_role ? "optimal" : "unreadable"));
    }
  }
}

TEST_CASE("a single move is optimal or unreadable, and never wrong") {
  int unreadable = 0;
  for (const Style& style : all_styles()) {
    const std::string text = style.print(1, solution(1));
    INFO(text);
    const Verdict verdict = grade_text(text, assignment_of(1, style.pegs)).verdict;
    unreadable += verdict == Verdict::unreadable ? 1 : 0;
    CHECK((verdict == Verdict::optimal || verdict == Verdict::unreadable));
  }
  CHECK(unreadable <= 15);
}

TEST_CASE("one corrupted move is caught in every style, and nearly always pinned down") {
  int tried = 0;
  int unreadable = 0;
  for (const Style& style : all_styles()) {
    std::vector<Moves> wrong = corruptions(solution(3), style.numbers_disks());
    wrong.push_back(solution(3, 0, 2, 1));
    for (const Moves& moves : wrong) {
      const std::string text = style.print(3, moves);
      INFO(text);
      const Grade grade = grade_text(text, assignment_of(3, style.pegs));
      ++tried;
      if (grade.verdict == Verdict::unreadable) {
        ++unreadable;
      } else {
        CHECK(truth_in(grade) == truth_of(3, moves, style.numbers_disks()));
      }
    }
  }
  CHECK(unreadable <= tried / 50);
}

}  // namespace unfold::test
