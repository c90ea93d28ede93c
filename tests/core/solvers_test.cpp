#include <random>

#include "core/textbook.hpp"
#include "support/shell.hpp"
#include "unfold/hanoi/comparison.hpp"
#include "unfold/hanoi/pegs.hpp"

namespace unfold::test {
namespace {

std::vector<std::string> state_of(const Solver& solver) {
  std::vector<std::string> lines;
  solver.state([&](std::string_view line) { lines.emplace_back(line); });
  return lines;
}

Count any_number(std::mt19937& random, int bits) {
  Count number;
  while (bits-- > 0) number = number * 2 + random() % 2;
  return number;
}

/// The published mistake: the bit formula, with no regard for whether n is even.
struct BlindToParity : Solver {
  Move next() override {
    ++number;
    return {std::countr_zero(number) + 1, static_cast<Peg>((number & (number - 1)) % 3),
            static_cast<Peg>(((number | (number - 1)) + 1) % 3)};
  }
  void workings(const Lines& /*line*/) const override {}
  void state(const Lines& /*line*/) const override {}
  unsigned number = 0;
};

}  // namespace

TEST_CASE(
    "every solver moves the disk that it names, legally, and ends on the target, odd or even") {
  const int disks = GENERATE(range(0, 15));
  const PuzzleSource source({disks, {.base = GENERATE(0, 1)}});
  for (const SolverKind& kind : solver_kinds()) {
    INFO(kind.name << " with " << disks);
    const auto solver = kind.start(source, 0);
    Board board(disks);
    bool legal = true;
    for (int made = 0; made < (1 << disks) - 1; ++made) {
      const auto [disk, from, to] = solver->next();
      legal = legal && board.play(disk, from, to);
    }
    CHECK(legal);
    CHECK(board.solved());
  }
}

TEST_CASE("the stack solver does not call every disk 1") {
  CHECK(Shell().output("unfold moves 3 --solver stack --move-format {disk} | tr -d '\\n'") ==
        "1213121");
}

TEST_CASE("a solver started in the middle is as one that ran from the start") {
  const int disks = 7;
  const PuzzleSource source({disks, {.base = GENERATE(0, 1)}});
  for (const SolverKind& kind : solver_kinds()) {
    const auto steady = kind.start(source, 0);
    for (int made = 0; made < (1 << disks) - 1; ++made) {
      INFO(kind.name << " after " << made);
      const auto sudden = kind.start(source, made);
      REQUIRE(sudden->next() == steady->next());
      REQUIRE(state_of(*sudden) == state_of(*steady));
      REQUIRE(sudden->cost().calls == steady->cost().calls);
      REQUIRE(sudden->cost().pushes == steady->cost().pushes);
      REQUIRE(sudden->cost().greatest_depth == steady->cost().greatest_depth);
    }
  }
}

TEST_CASE("anywhere in a huge puzzle, the solvers make the same legal moves") {
  std::mt19937 random(3);
  for (const int disks : {63, 64, 65, 250, 1000}) {
    const PuzzleSource source({disks});
    const Count made = any_number(random, disks - 1);
    const auto pegs_after = [&](const Count& moves) {
      return Pegs(source.arrangement_after(moves), 3);
    };
    Board start(0);
    for (Peg peg = 0; peg < 3; ++peg) start.pegs[peg] = pegs_after(made)[peg];
    for (const SolverKind& kind : solver_kinds()) {
      const auto solver = kind.start(source, made);
      Board board = start;
      for (int step = 0; step < 40; ++step) {
        const auto [disk, from, to] = solver->next();
        REQUIRE(board.play(disk, from, to));
      }
      for (Peg peg = 0; peg < 3; ++peg) CHECK(board.pegs[peg] == pegs_after(made + 40)[peg]);
    }
  }
}

TEST_CASE("compare tells what each solver cost") {
  CHECK(Shell().output("unfold compare 13 --summary -f csv") ==
        fmt::format("solver,calls,pushes,greatest_depth,agree\nrecursive,{},0,13,yes\n"
                    "stack,0,{},27,yes\n",
                    Textbook(13).calls, 3 * 8191 + 1));
}

TEST_CASE("compare catches an iterative solver that ends on the wrong peg for even n") {
  const SolverKind faulty{"faulty", "", "", [](const PuzzleSource&, const Count&) {
                            return std::unique_ptr<Solver>(new BlindToParity);
                          }};
  const auto verdict = [&](int disks) {
    return written([&](Writer& out) {
      Document document(out, Format::text);
      write_comparison(PuzzleSource({disks}),
                       {{&solver_named("recursive"), &faulty}, {1, (1 << disks) - 1}}, document);
    });
  };
  CHECK_THAT(verdict(3), has("The moves agree"));
  CHECK_THAT(verdict(4), has("The moves differ, first at move 1."));
}

TEST_CASE("each iterative solver's trace shows its own workings") {
  const Shell shell;
  const std::string stack = shell.output("unfold trace 3 --solver stack");
  CHECK(occurrences(stack, "push ") == 22);
  CHECK(occurrences(stack, "pop ") == 22);
  CHECK_THAT(shell.output("unfold trace 3 --solver binary"), has("6 = 110: lowest 1 is bit 2"));
  CHECK_THAT(shell.output("unfold trace 4 --solver alternate"), has("goes round A-B-C-A"));
}

}  // namespace unfold::test
