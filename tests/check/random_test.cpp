// Listings in made-up languages, so that no known word helps.
#include <algorithm>
#include <map>
#include <queue>
#include <random>

#include "check/answers.hpp"
#include "support/catch.hpp"

namespace unfold::test {
namespace {

class Inventor {
 public:
  explicit Inventor(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t limit) { return random_() % limit; }
  std::string one_of(const std::vector<std::string>& choices) {
    return choices[below(choices.size())];
  }

  std::string word() {
    std::string text;
    for (std::size_t syllables = 2 + below(2); syllables > 0; --syllables) {
      text += one_of({"b", "k", "q", "z", "j", "ж", "ñ"}) + one_of({"a", "ee", "u", "ö", "y"});
    }
    return text;
  }

  Style style() {
    std::vector<std::string> fields = {"{from}", "{to}"};
    const std::string disk = one_of({"", "{disk}", "{disk}", "{zero}", "{big}"});
    if (!disk.empty()) fields.insert(below(2) == 0 ? fields.begin() : fields.end(), disk);
    if (below(3) == 0) fields.insert(fields.begin(), "{step}");
    Style style{.move = one_of({"", "", "  ", "\t", "* ", word() + " "})};
    for (const std::string& field : fields) {
      if (field != fields.front()) style.move += joint(field == "{to}");
      style.move += field;
    }
    style.move += one_of({"", ".", " ", " " + word()}) + one_of({"\n", "\n", "\r\n", "\n\n"});
    if (below(5) == 0) style.move += word() + "\n";
    style.opening = noise() + one_of({"", "", word() + " " + word() + "? "});
    style.closing = noise();
    style.pegs = pegs();
    return style;
  }

 private:
  std::string joint(bool before_target) {
    if (before_target && below(3) == 0) return one_of({"->", " --> ", " → ", " => "});
    return one_of({" ", ", ", ": ", " - ", " | ", "\t", " " + word() + " ",
                   " " + word() + " " + word() + " "});
  }

  std::string noise() {
    std::string text;
    for (std::size_t lines = below(4); lines > 0; --lines) {
      text += one_of({"", "=====", word() + ": {n}", "{total} " + word(), word() + " " + word()}) +
              "\n";
    }
    return text;
  }

  std::array<std::string, 3> pegs() {
    const std::vector<std::array<std::string, 3>> choices = {
        {"A", "B", "C"}, {"1", "2", "3"},    {"0", "1", "2"},
        {"X", "Y", "Z"}, {"甲", "乙", "丙"}, {"w" + word(), "x" + word(), "v" + word()}};
    auto names = choices[below(choices.size())];
    std::swap(names[below(3)], names[below(3)]);
    return names;
  }

  std::mt19937 random_;
};

}  // namespace

TEST_CASE("listings with random templates, names and noise read back the same") {
  int unreadable = 0;
  constexpr int trials = 2000;
  for (unsigned seed = 0; seed < trials; ++seed) {
    Inventor inventor(seed);
    const Style style = inventor.style();
    const int disks = 3 + static_cast<int>(inventor.below(4));
    const std::string text = style.print(disks, solution(disks));
    const Grade grade = grade_text(text, assignment_of(disks, style.pegs));
    INFO("seed " << seed << ":\n" << text.substr(0, 300) << '\n' << grade.cause);
    unreadable += grade.verdict == Verdict::unreadable ? 1 : 0;
    CHECK((grade.verdict == Verdict::optimal || grade.verdict == Verdict::unreadable));
  }
  CHECK(unreadable <= trials / 100);
}

TEST_CASE("any one corrupted move in a random listing is caught") {
  int exact = 0;
  constexpr int trials = 4000;
  for (unsigned seed = 0; seed < trials; ++seed) {
    Inventor inventor(seed);
    const Style style = inventor.style();
    const int disks = 3 + static_cast<int>(inventor.below(2));
    const auto all = corruptions(solution(disks), style.numbers_disks());
    const Moves& moves = all[inventor.below(all.size())];
    const std::string text = style.print(disks, moves);
    const Grade grade = grade_text(text, assignment_of(disks, style.pegs));
    INFO("seed " << seed << ":\n" << text.substr(0, 300) << '\n' << grade.cause);
    CHECK(name_of(grade.verdict) != "optimal");
    exact += truth_in(grade) == truth_of(disks, moves, style.numbers_disks()) ? 1 : 0;
  }
  CHECK(exact >= trials * 98 / 100);
}

TEST_CASE("the fewest moves still needed are those that a search finds") {
  constexpr int disks = 4;
  using Position = std::array<Peg, disks>;
  const auto search = [](const Position& start) {
    std::map<Position, Moves> paths = {{start, {}}};
    for (std::queue<Position> queue({start}); !queue.empty(); queue.pop()) {
      const Position here = queue.front();
      for (int disk = 0; disk < disks; ++disk) {
        for (Peg to = 0; to < 3; ++to) {
          const auto blocks = [&](Peg peg) { return peg == here[disk] || peg == to; };
          Position next = here;
          next[disk] = to;
          if (std::any_of(here.begin(), here.begin() + disk, blocks) || paths.contains(next))
            continue;
          (paths[next] = paths[here]).push_back({disk + 1, here[disk], to});
          queue.push(next);
        }
      }
    }
    return paths;
  };
  const auto to_goal = search({2, 2, 2, 2});
  REQUIRE(to_goal.size() == 81);
  for (const auto& [position, moves] : search({0, 0, 0, 0})) {
    const Grade grade =
        grade_text(Style{"Move disk {disk} from {from} to {to}\n"}.print(disks, moves), disks);
    CHECK(truth_in(grade) == truth_of(disks, moves, true));
    CHECK(grade.moves_needed.value_or(1000).word() == to_goal.at(position).size());
  }
}

}  // namespace unfold::test
