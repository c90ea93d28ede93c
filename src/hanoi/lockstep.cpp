#include "unfold/hanoi/lockstep.hpp"

#include <algorithm>
#include <utility>

#include "unfold/core/words.hpp"
#include "unfold/views/steps/narrator.hpp"

namespace unfold {
namespace {

/// The calls and returns before each move in the range, and then those after the run's last move.
Pile calls_between_moves(const Run& run, const Range& range) {
  Pile log{Pile::Kind::log};
  int top = Pile::no_row;
  if (range.first == 1) log.tops.push_back(top);
  for_each_step(run, {Pace::call, {.range = range}}, [&](const Step& step) {
    if (step.kind == Step::Kind::leaf) {
      log.tops.push_back(std::exchange(top, Pile::no_row));
    } else if (step.kind != Step::Kind::start) {
      top = log.add((step.ends_call() ? "return " : "call   ") + Narrator::top_of(step), top);
    }
  });
  log.tops.push_back(top);
  return log;
}

/// One solver, and the piles that tell of it.
class SolverSide {
 public:
  SolverSide(const Run& run, const PuzzleSource& source, const SolverKind& kind, const Range& range)
      : kind_(kind), solver_(kind.start(source, range.first - 1)) {
    if (kind.is_recursive()) log_ = calls_between_moves(run, range);
    log_.title = fmt::format("{}: just now", kind.name);
    state_.title = fmt::format("{}: {}", kind.name, kind.state_title);
    if (range.first == 1) add_empty_scene();
  }

  Move next() {
    const Move move = solver_->next();
    note_state();
    note_workings();
    return move;
  }

  /// The last scene shows what is left if the puzzle is solved, and otherwise stays as it was.
  void end(bool solved) {
    if (solved) solver_->finish();
    state_.tops.push_back(solved ? Pile::no_row : state_.tops.back());
    if (solved) {
      note_workings();
    } else if (!kind_.is_recursive()) {
      log_.tops.push_back(Pile::no_row);
    }
  }

  /// "recursive has made 15 calls"
  std::string cost() const {
    const auto [calls, pushes, depth] = solver_->cost();
    if (!has_stack()) return fmt::format("{} has made no calls, and needs no stack", kind_.name);
    if (calls > 0) {
      return fmt::format("{} has made {} call{}", kind_.name, rounded(calls),
                         calls == 1 ? "" : "s");
    }
    return fmt::format("{} has made {} push{}", kind_.name, rounded(pushes),
                       pushes == 1 ? "" : "es");
  }

  /// A solver without a stack has no more to tell than its state. Before the first move and after
  /// the last, that is how it works.
  std::vector<Pile> piles() && {
    if (has_stack()) return {std::move(log_), std::move(state_)};
    state_.kind = Pile::Kind::note;
    const int summary =
        state_.add(fmt::format("It finds each move by a rule: {}.", kind_.summary), Pile::no_row);
    std::ranges::replace(state_.tops, Pile::no_row, summary);
    return {std::move(state_)};
  }

 private:
  bool has_stack() const { return solver_->cost().calls > 0 || solver_->cost().pushes > 0; }

  void add_empty_scene() {
    state_.tops.push_back(Pile::no_row);
    if (!kind_.is_recursive()) log_.tops.push_back(Pile::no_row);
  }

  void note_state() {
    std::vector<std::string> lines;
    solver_->state([&](std::string_view line) { lines.emplace_back(line); });
    state_.add_scene(lines);
  }

  void note_workings() {
    if (kind_.is_recursive()) return;
    int last = Pile::no_row;
    solver_->workings([&](std::string_view line) { last = log_.add(std::string(line), last); });
    log_.tops.push_back(last);
  }

  const SolverKind& kind_;
  std::unique_ptr<Solver> solver_;
  Pile state_{Pile::Kind::stack};
  Pile log_{Pile::Kind::log};
};

std::string costs(const SolverSide& left, const SolverSide& right) {
  return fmt::format("From the start, {}; {}.", left.cost(), right.cost());
}

std::string verdict(const Range& range, bool whole, const std::optional<Count>& first_difference) {
  if (first_difference) return "The moves differ, first at move " + grouped(*first_difference);
  if (whole) return "The moves agree: both make the same " + counted(range.last, "move");
  return fmt::format("The moves agree from {} to {}", grouped(range.first), grouped(range.last));
}

}  // namespace

LockstepStoryboard lockstep_of(const Run& run, const PuzzleSource& source,
                               const std::array<const SolverKind*, 2>& solvers,
                               const Range& range) {
  const Narrator narrator(run, {});
  Storyboard board{
      .run = run,
      .title = fmt::format("{}: {} and {}", run.title(), solvers[0]->name, solvers[1]->name)};
  SolverSide left(run, source, *solvers[0], range);
  SolverSide right(run, source, *solvers[1], range);
  if (range.first == 1) board.scenes.push_back({{}, narrator.tell({})});

  std::optional<Count> first_difference;
  Step step{.kind = Step::Kind::leaf, .moves = range.first - 1};
  while (step.moves < range.last) {
    ++step.moves;
    ++step.number;
    step.leaf = &source.leaf(left.next());
    const Leaf& other = source.leaf(right.next());
    Narration told = narrator.tell(step);
    told.sentence = "Both make this move. " + costs(left, right);
    if (&other != step.leaf) {
      told.sentence = fmt::format("But {} says: {}", solvers[1]->name, other.text(step.moves));
      first_difference = first_difference.value_or(step.moves);
    }
    board.scenes.push_back({step, told, step.instant()});
  }

  const bool solved = range.last == run.source->size().moves;
  left.end(solved);
  right.end(solved);
  board.scenes.push_back(
      {{.kind = Step::Kind::end, .number = step.number + 1, .moves = range.last},
       {"End", verdict(range, solved && range.first == 1, first_difference), costs(left, right)},
       step.instant()});

  // The two states stand side by side in the middle.
  board.piles = std::move(left).piles();
  std::vector<Pile> mirrored = std::move(right).piles();
  std::move(mirrored.rbegin(), mirrored.rend(), std::back_inserter(board.piles));
  return {std::move(board), !first_difference};
}

}  // namespace unfold
