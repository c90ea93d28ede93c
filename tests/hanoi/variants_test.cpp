#include <random>

#include "hanoi/search.hpp"
#include "support/catch.hpp"
#include "unfold/hanoi/code.hpp"
#include "unfold/hanoi/solver.hpp"

namespace unfold::test {
namespace {

Puzzle puzzle_for(const Rules& rules, int base) {
  Puzzle puzzle{rules.disks(), {.base = base}, {rules.ways, {{0, rules.start}}, {{0, rules.goal}}}};
  puzzle.conventions.set("pegs", std::string("A,B,C,D,E,F,G,H", 2 * rules.pegs - 1));
  return puzzle;
}

/// Makes a run's moves on a board of its own, and notes the first thing that is amiss.
struct Referee : Sink {
  explicit Referee(const PuzzleSource& run)
      : source(run), now(run.rules().start), turns(now.size()) {}

  Answer enter(const Call& /*call*/, const Position& at) override {
    ++calls;
    depth = std::max(depth, at.depth);
    return Answer::open;
  }
  void leaf(const Leaf& leaf, const Position& at) override {
    expect(source.arrangement_after(at.moves) == now, "random access");
    const auto next = after(source.rules(), now, leaf.move.from, leaf.move.to);
    expect(next && now[leaf.move.disk - 1] != (*next)[leaf.move.disk - 1], "a legal move");
    now = next.value_or(now);
    ++turns[leaf.move.disk - 1];
    moves.push_back(leaf.move);
  }
  void expect(bool holds, const char* what) {
    if (!holds && fault.empty()) fault = what;
  }

  const PuzzleSource& source;
  Arrangement now;
  std::vector<Count> turns;
  std::vector<Move> moves;
  int calls = 0;
  int depth = 0;
  std::string fault;
};

std::string fault_in(const Rules& rules, int base, int fewest) {
  const PuzzleSource source(puzzle_for(rules, base));
  Referee referee(source);
  source.play(referee);
  referee.expect(referee.now == rules.goal, "the goal");
  referee.expect(std::ssize(referee.moves) == fewest, "the fewest moves");
  referee.expect(source.size() == Size{referee.calls, fewest, referee.depth}, "the size");
  referee.expect(source.moves_of_disks() == referee.turns, "each disk's moves");
  const auto stack = solver_named("stack").start(source, 0);
  for (const Move& move : referee.moves) referee.expect(stack->next() == move, "the stack's moves");
  return referee.fault;
}

std::vector<Rules> samples(int disks) {
  const auto tower = [&](Peg peg) { return tower_on(peg, disks); };
  Arrangement mixed(disks);
  for (int disk = 0; disk < disks; ++disk) mixed[disk] = disk * disk % 7 % 3;
  Arrangement under = tower(0);
  Arrangement over = tower(1);
  std::swap(under.back(), over.back());
  return {{Ways::cyclic, 3, tower(0), tower(1)},
          {Ways::cyclic, 3, tower(0), tower(2)},
          {Ways::adjacent, 3, tower(0), tower(2)},
          {Ways::adjacent, 3, tower(0), tower(1)},
          {Ways::adjacent, 3, tower(1), tower(0)},
          {Ways::classic, 3, mixed, tower(2)},
          {Ways::classic, 3, tower(2), mixed},
          {Ways::classic, 3, under, over},
          {Ways::classic, 3, mixed, over},
          Rules::for_tower(disks, 4),
          Rules::for_tower(disks, 5)};
}

std::vector<std::string> told_state(const Solver& solver) {
  std::vector<std::string> lines;
  solver.state([&](std::string_view line) { lines.emplace_back(line); });
  return lines;
}

TEST_CASE("between every two positions, the recursion makes as few moves as search finds") {
  Rules rules = Rules::for_tower(GENERATE(1, 2, 3, 4));
  int pairs = 0;
  for (const auto& [start, row] : search_all(rules)) {
    for (const auto& [goal, distance] : row) {
      if (distance == 0) continue;
      rules.start = start;
      rules.goal = goal;
      REQUIRE(fault_in(rules, ++pairs % 2, distance).empty());
    }
  }
}

TEST_CASE("by any rules, a tower goes between every two pegs in as few moves as search finds") {
  using Kind = std::tuple<Ways, int, int>;
  const auto [ways, pegs, most] =
      GENERATE(Kind{Ways::cyclic, 3, 5}, Kind{Ways::adjacent, 3, 5}, Kind{Ways::classic, 4, 5},
               Kind{Ways::classic, 5, 4}, Kind{Ways::classic, 8, 2});
  for (int disks = 1; disks <= most; ++disks) {
    for (Peg from = 0; from < pegs; ++from) {
      Rules rules{ways, pegs, tower_on(from, disks)};
      const auto distances = search_from(rules, rules.start);
      for (int ahead = 1; ahead < pegs; ++ahead) {
        rules.goal = tower_on((from + ahead) % pegs, disks);
        REQUIRE(fault_in(rules, 0, distances.at(rules.goal)).empty());
        REQUIRE(fault_in(rules, 1, distances.at(rules.goal)).empty());
      }
    }
  }
}

TEST_CASE("Frame-Stewart takes as few moves as the best of all its splits") {
  constexpr int disks = 40;
  std::vector<std::int64_t> fewer(disks + 1);
  for (int n = 1; n <= disks; ++n) fewer[n] = 2 * fewer[n - 1] + 1;
  for (int pegs = 4; pegs <= most_pegs; ++pegs) {
    std::vector<std::int64_t> best = fewer;
    for (int n = 2; n <= disks; ++n) {
      for (int k = 1; k < n; ++k) best[n] = std::min(best[n], 2 * best[k] + fewer[n - k]);
    }
    CHECK(fault_in(Rules::for_tower(disks, pegs), 0, static_cast<int>(best[disks])).empty());
    fewer = best;
  }
}

TEST_CASE("in a variant, a solver started in the middle is as one that ran from the start") {
  const PuzzleSource source(puzzle_for(GENERATE(from_range(samples(4))), GENERATE(0, 1)));
  const SolverKind& kind = solver_named(GENERATE("recursive", "stack"));
  const auto steady = kind.start(source, 0);
  for (Count made = 0; made < source.size().moves; ++made) {
    const auto sudden = kind.start(source, made);
    REQUIRE(sudden->next() == steady->next());
    REQUIRE(told_state(*sudden) == told_state(*steady));
    REQUIRE(sudden->cost().pushes == steady->cost().pushes);
    REQUIRE(sudden->cost().greatest_depth == steady->cost().greatest_depth);
  }
}

TEST_CASE("anywhere among a thousand disks, the moves are legal and none is wasted") {
  std::mt19937 random(13);
  for (const Rules& rules : samples(most_disks)) {
    const PuzzleSource source(puzzle_for(rules, 0));
    const Count all = rules.fewest_moves();
    REQUIRE(source.size().moves == all);
    const Count made = all * (1 + random() % 9000) / 9973;
    Arrangement now = source.arrangement_after(made);
    if (rules.pegs == 3) CHECK(rules.distance(now) == all - made);
    const auto solver = solver_named("stack").start(source, made);
    for (int step = 0; step < 20; ++step) {
      const Move move = solver->next();
      now = after(rules, now, move.from, move.to).value();
    }
    CHECK(now == source.arrangement_after(made + 20));
  }
}

TEST_CASE("each call and move is marked on a line of its own that makes it") {
  Puzzle puzzle = puzzle_for(GENERATE(from_range(samples(5))), GENERATE(0, 1));
  puzzle.conventions.set("language", GENERATE("c", "python"));
  const PuzzleSource source(puzzle);
  const Code code = code_of(source);
  std::vector<const Call*> calls = {source.root()};
  for (std::size_t next = 0; next < calls.size(); ++next) {
    const Call& call = *calls[next];
    const Code::Marks& marks = code.marks_of(source.task(call));
    REQUIRE_THAT(code.lines.at(marks.first - 2), has(' ' + call.function->name + '('));
    int last = marks.first - 1;
    for (int place = 0; const Part& part : source.parts(call)) {
      const int line = marks.line_of(source.parts(call), place++);
      REQUIRE(line > std::exchange(last, line));
      const std::string made = part.call != nullptr ? part.call->function->name : "move";
      REQUIRE_THAT(code.lines.at(line - 1), has(' ' + made + '('));
      if (part.call != nullptr && !std::ranges::contains(calls, part.call))
        calls.push_back(part.call);
    }
  }
}

}  // namespace
}  // namespace unfold::test
