#include <algorithm>

#include "steps/programs.hpp"
#include "support/shell.hpp"
#include "unfold/hanoi/lockstep.hpp"
#include "unfold/hanoi/pegs.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"
#include "unfold/views/steps/timeline.hpp"

namespace unfold::test {
namespace {

using Lines = std::vector<std::string>;

Run puzzle(int disks, int base = 0) { return run_of({disks, {.base = base}}); }

/// Each step as its kind's sign, its stack from the outermost call, and its leaf.
Lines steps_of(const Run& run, const StepPlan& plan) {
  Lines steps;
  for_each_step(run, plan, [&](const Step& step) {
    std::string line(1, "S+#.-LE"[static_cast<int>(step.kind)]);
    for (const Frame& frame : step.stack) line.append(" ").append(frame.call->text);
    if (step.leaf != nullptr) line += " " + step.leaf->text(step.moves);
    steps.push_back(line);
  });
  return steps;
}

/// The steps by call, from the textbook's function.
void hanoi(int n, char a, char b, char c, std::string stack, Lines& steps) {
  stack += fmt::format(" TH({}, {}, {}, {})", n, a, b, c);
  steps.push_back("+" + stack);
  if (n >= 1) {
    hanoi(n - 1, a, c, b, stack, steps);
    steps.push_back(fmt::format(".{} Move disk {} from {} to {}", stack, n, a, c));
    hanoi(n - 1, b, a, c, stack, steps);
  }
  steps.push_back("-" + stack);
}

std::vector<Run> assorted_runs() {
  std::vector<Run> runs = {puzzle(1), puzzle(4), puzzle(4, 1), fibonacci(5), runaway(20)};
  for (unsigned seed = 0; seed < 30; ++seed) runs.push_back(random_program(seed));
  return runs;
}

}  // namespace

TEST_CASE("The steps are the textbook function's calls, moves and returns") {
  const int disks = GENERATE(0, 1, 2, 5);
  Lines expected = {"S"};
  hanoi(disks, 'A', 'B', 'C', "", expected);
  CHECK(steps_of(puzzle(disks), {Pace::call}) == expected);
  std::erase_if(expected, [](const std::string& step) { return step[0] == '+' || step[0] == '-'; });
  CHECK(steps_of(puzzle(disks), {Pace::move}) == expected);
}

TEST_CASE("Ranges that adjoin give the steps of the whole run, each once") {
  std::mt19937 random(1);
  for (const Run& run : assorted_runs()) {
    for (const Pace by : {Pace::move, Pace::call}) {
      const std::uint64_t units = run.source->size().units().word();
      Lines joined;
      for (std::uint64_t first = 1, last = 0; first <= units; first = last + 1) {
        last = std::min<std::uint64_t>(first + random() % 4, units);
        const Lines part = steps_of(run, {by, {.range = Range{first, last}}});
        joined.append_range(part);
      }
      CHECK(joined == steps_of(run, {by}));
    }
  }
}

TEST_CASE("The steps are counted right in any window") {
  std::mt19937 random(2);
  for (const Run& run : assorted_runs()) {
    for (int round = 0; round < 30; ++round) {
      const std::uint64_t units = run.source->size().units().word();
      const std::uint64_t first = 1 + random() % units;
      StepPlan plan{static_cast<Pace>(random() % 2), {.hide_base = random() % 2 == 0}};
      if (random() % 2 == 0) plan.window.depth = random() % 5;
      if (random() % 2 == 0) plan.window.range = {first, first + random() % (units - first + 1)};
      if (random() % 4 == 0) plan.window.focus = first;
      Count visited;
      for_each_step(run, plan, [&](const Step& step) { visited = step.number; });
      CHECK(count_steps(run, plan) == visited);
    }
  }
}

TEST_CASE("The steps of 64 disks are counted without being taken") {
  const Count moves = Count::power_of_two(64) - 1;
  CHECK(count_steps(puzzle(64), {Pace::move}) == moves);
  CHECK(count_steps(puzzle(64), {Pace::call}) == moves + (moves * 2 + 1) * 2);
}

TEST_CASE("A folded call is one step") {
  CHECK(steps_of(puzzle(64), {Pace::move, {.depth = 1}}) ==
        Lines{"S", "# TH(64, A, B, C) TH(63, A, C, B)",
              ". TH(64, A, B, C) Move disk 64 from A to C", "# TH(64, A, B, C) TH(63, B, A, C)"});
}

TEST_CASE("Calls that never return stay on the stack as the program fails") {
  CHECK(steps_of(runaway(2), {Pace::call}) ==
        Lines{"S", "+ fact(3)", "+ fact(3) fact(2)", "E fact(3) fact(2)"});
}

TEST_CASE("A scene's pile is the step's stack") {
  for (const Run& run : assorted_runs()) {
    const StepPlan plan{static_cast<Pace>(run.source->size().units().word() % 2)};
    const Pile pile = storyboard_of(run, plan).piles.front();
    for_each_step(run, plan, [&](const Step& step) {
      int row = pile.tops.at(step.number);
      REQUIRE(pile.height(row) == std::ssize(step.stack));
      for (; row != Pile::no_row; row = pile.rows[row].below) {
        CHECK(pile.rows[row].text.starts_with(step.stack[pile.height(row) - 1].call->text));
      }
    });
  }
}

TEST_CASE("The tree's active and paused calls are the stack, and its active leaf is the step's") {
  for (const Run& run : assorted_runs()) {
    const StepPlan plan{GENERATE(Pace::move, Pace::call)};
    const Tree tree = record(*without_loose_output(run).source);
    const Timeline timeline(storyboard_of(run, plan), tree);
    for_each_step(run, plan, [&](const Step& step) {
      std::vector<Count> open;
      std::vector<const Leaf*> leaves;
      for (Tree::Index node = 0; node < tree.node_count(); ++node) {
        const NodeState state = timeline.state(node, static_cast<int>(step.number));
        if (state != NodeState::active && state != NodeState::paused) continue;
        if (tree.kind(node) == Tree::Kind::leaf) {
          leaves.push_back(&tree.leaf(node));
        } else {
          open.push_back(tree.calls_before(node));
          CHECK((state == NodeState::active) == (open.size() == step.stack.size()));
        }
      }
      CHECK(std::ranges::equal(open, step.stack, {}, {},
                               [](const Frame& frame) { return frame.at.calls; }));
      CHECK(leaves == std::vector(step.leaf != nullptr && step.leaf->numbered ? 1 : 0, step.leaf));
    });
  }
}

TEST_CASE("Each step marks the line of the puzzle's code that it runs") {
  const int base = GENERATE(0, 1);
  const Storyboard board = storyboard_of(puzzle(2, base), {Pace::call});
  std::string call_sites;
  for (const Scene& scene : board.scenes) {
    const Step& step = scene.step;
    const Narration& told = scene.told;
    if (step.kind == Step::Kind::start) continue;
    const std::string& line = board.codes[0].lines.at(told.line - 1);
    CHECK_THAT(line, has(step.leaf != nullptr ? "move(" : step.ends_call() ? "}" : "if ("));
    if (step.kind == Step::Kind::call && told.paused_line > 0) {
      call_sites += board.codes[0].lines[told.paused_line - 1].contains("1, from") ? '1' : '2';
    }
  }
  CHECK(call_sites == (base == 0 ? "112212" : "12"));
}

TEST_CASE(
    "Solvers in lockstep make legal moves that solve the puzzle, with a pile for each scene") {
  const int disks = GENERATE(0, 1, 4, 5);
  const Run run = puzzle(disks, GENERATE(0, 1));
  for (const SolverKind& right : solver_kinds().subspan(1)) {
    const auto [board, agree] = lockstep_of(
        run, *puzzle_of(run), {&solver_named("recursive"), &right}, {1, run.source->size().moves});
    CHECK(agree);
    Pegs pegs(tower_on(0, disks), 3);
    for (const Scene& scene : board.scenes) {
      if (scene.step.leaf == nullptr) continue;
      const auto [disk, from, to] = scene.step.leaf->move;
      REQUIRE(pegs.allows(from, to));
      pegs.move(from, to);
    }
    CHECK(std::ssize(pegs[2]) == disks);
    for (const Pile& pile : board.piles) CHECK(pile.tops.size() == board.scenes.size());
  }
}

TEST_CASE("A solver that goes wrong is caught at its first wrong move") {
  // It starts two moves ahead.
  SolverKind hasty = solver_named("binary");
  hasty.start = [](const PuzzleSource& source, const Count& made) {
    return solver_named("binary").start(source, made + 2);
  };
  const Run run = puzzle(3);
  const auto [board, agree] =
      lockstep_of(run, *puzzle_of(run), {&solver_named("stack"), &hasty}, {2, 4});
  CHECK_FALSE(agree);
  CHECK(board.scenes.back().told.headline == "The moves differ, first at move 2");
}

}  // namespace unfold::test
