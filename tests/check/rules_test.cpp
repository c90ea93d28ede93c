// Verdicts by each set of rules, against a breadth-first search that shares no code with them.
#include <map>
#include <queue>
#include <random>

#include "check/answers.hpp"
#include "support/shell.hpp"

namespace unfold::test {
namespace {

using Where = std::vector<Peg>;  ///< each disk's peg, the smallest first

struct Game {
  std::string rules;
  int pegs;
  Where start;
  Where goal;

  /// Nothing if the move is illegal.
  std::optional<Where> after(Where where, Peg from, Peg to) const {
    const bool allowed = rules == "cyclic"     ? to == (from + 1) % pegs
                         : rules == "adjacent" ? std::abs(to - from) == 1
                                               : to != from;
    const auto top = std::ranges::find(where, from);
    if (!allowed || top == where.end() || std::ranges::find(where, to) < top) return std::nullopt;
    *top = to;
    return where;
  }

  std::map<Where, std::size_t> distances() const {
    std::map<Where, std::size_t> found = {{goal, 0}};
    for (std::queue<Where> queue({goal}); !queue.empty(); queue.pop()) {
      const Where here = queue.front();
      for (std::size_t disk = 0; disk < here.size(); ++disk) {
        for (Where before = here; const Peg from : Where{0, 1, 2, 3, 4}) {
          before[disk] = from;
          if (from >= pegs || after(before, from, here[disk]) != here) continue;
          if (found.emplace(before, found[here] + 1).second) queue.push(before);
        }
      }
    }
    return found;
  }

  static std::string name(Peg peg) { return {static_cast<char>('A' + peg)}; }

  std::string written(const Where& where) const {
    std::string text;
    for (Peg peg = 0; peg < pegs; ++peg) {
      std::string disks;
      for (std::size_t disk = where.size(); disk > 0; --disk) {
        if (where[disk - 1] == peg) disks += (disks.empty() ? "" : ",") + std::to_string(disk);
      }
      if (!disks.empty()) text += name(peg) + "=" + disks + " ";
    }
    return text;
  }

  Assignment assignment() const {
    std::map<std::string_view, std::string> options = {
        {"rules", rules}, {"start", written(start)}, {"goal", written(goal)}};
    options["pegs"] = std::string("A,B,C,D,E").substr(0, 2 * pegs - 1);
    Assignment set{{static_cast<int>(start.size())}};
    set.puzzle.configure([&](std::string_view option) {
      return options.contains(option) ? std::optional(options[option]) : std::nullopt;
    });
    return set;
  }
};

/// Plays mostly well, choosing at random among ties, and sometimes wastes a move, cheats or stops.
void check_a_walk(const Game& game, const std::map<Where, std::size_t>& distances,
                  std::mt19937& random) {
  const unsigned slips = random() % 2 == 0 ? 0 : 3;
  Truth truth{Verdict::illegal};
  std::string text;
  Where where = game.start;
  std::size_t moves = 0;
  while (where != game.goal && truth.first_illegal == 0 && random() % 200 >= slips) {
    const auto from = static_cast<Peg>(random() % game.pegs);
    const auto to = static_cast<Peg>(random() % game.pegs);
    const auto next = game.after(where, from, to);
    const bool good = next && distances.at(*next) < distances.at(where);
    if (!good && random() % (next ? 50 : 500) >= slips) continue;
    text += fmt::format("Move from {} to {}\n", Game::name(from), Game::name(to));
    ++moves;
    if (!good && truth.first_departure == 0) truth.first_departure = moves;
    if (!next) truth.first_illegal = moves;
    where = next.value_or(where);
  }
  const auto is_tower = [](const Where& one) {
    return std::ranges::count(one, one[0]) == std::ssize(one);
  };
  if (truth.first_illegal == 0 && where == game.goal) {
    truth.verdict = truth.first_departure == 0 ? Verdict::optimal : Verdict::longer;
  } else if (truth.first_illegal == 0) {
    const bool elsewhere = is_tower(where) && is_tower(game.goal) && where != game.start;
    truth.verdict = elsewhere ? Verdict::wrong_target : Verdict::unfinished;
    if (truth.first_departure == 0) truth.first_departure = moves + 1;
  }
  const Grade grade = grade_text(text, game.assignment());
  INFO(game.rules << " from " << game.written(game.start) << "to " << game.written(game.goal)
                  << '\n'
                  << text << grade.cause);
  CHECK(truth_in(grade) == truth);
  if (truth.first_illegal == 0)
    CHECK(grade.moves_needed.value_or(999).word() == distances.at(where));
}

}  // namespace

TEST_CASE("verdicts for cyclic, adjacent and many pegs are those of a search") {
  std::mt19937 random(1);
  for (const auto& [rules, pegs] :
       {std::pair("cyclic", 3), {"adjacent", 3}, {"classic", 4}, {"classic", 5}}) {
    for (int disks = 1; disks <= 4; ++disks) {
      for (Peg target = 1; target < pegs; ++target) {
        const Game game{rules, pegs, Where(disks, 0), Where(disks, target)};
        const auto distances = game.distances();
        for (int walk = 0; walk < 12; ++walk) check_a_walk(game, distances, random);
      }
    }
  }
}

TEST_CASE("between every pair of positions, any shortest way is optimal") {
  std::mt19937 random(2);
  const auto position = [](int number) { return Where{number % 3, number / 3 % 3, number / 9}; };
  for (int goal = 0; goal < 27; ++goal) {
    Game game{"classic", 3, {}, position(goal)};
    const auto distances = game.distances();
    for (int start = 0; start < 27; ++start) {
      game.start = position(start);
      for (int walk = 0; walk < 3; ++walk) check_a_walk(game, distances, random);
    }
  }
}

TEST_CASE("reports name the rule, and say what is only the best known") {
  const Shell shell;
  CHECK_THAT(shell.run("unfold moves 3 | unfold check - -n 3 --rules cyclic").output,
             has("no disk may go straight from A to C") && has("solves the classic puzzle"));
  CHECK_THAT(
      shell.output(
          "unfold moves 12 --pegs 1,2,3,4,5,6,7,8 | unfold check - -n 12 --pegs 1,2,3,4,5,6,7,8"),
      has("optimal") && has("best known"));
  CHECK_THAT(
      shell.run("unfold moves 12 --pegs A,B,C,D | sed '$d' | unfold check - -n 12 --pegs A,B,C,D")
          .output,
      has("unfinished: after 80 legal moves, it is not solved"));
}

}  // namespace unfold::test
