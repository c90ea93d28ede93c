// Any of the recursions by hand: pop a task; make it if it is a move, or else push its parts, last
// first. Try: unfold trace 3 --solver stack
#include <algorithm>
#include <utility>

#include "unfold/hanoi/solvers.hpp"

namespace unfold {
namespace {

class StackSolver : public Solver {
 public:
  StackSolver(const PuzzleSource& source, Count made) : source_(source) {
    if (source.root() != nullptr) push({source.root()});
    if (made > 0) skip(std::move(made));
  }

  Move next() override {
    if (std::exchange(moved_, true)) log_.clear();
    while (true) {
      const Part task = pop();
      if (const Move* move = only_move(task)) return *move;
      push_parts(*task.call);
    }
  }

  void finish() override {
    if (moved_) log_.clear();
    while (!tasks_.empty()) push_parts(*pop().call);
  }

  void workings(const Lines& line) const override {
    std::string text;
    for (const auto& [verb, task] : log_) line(describe(task, text = verb));
  }

  void state(const Lines& line) const override {
    std::string text;
    for (const Part& task : tasks_) line(describe(task, text = ""));
  }

  Cost cost() const override { return cost_; }

 private:
  /// A call that does nothing but make one move is as good as that move.
  const Move* only_move(const Part& task) const {
    if (task.call == nullptr) return &task.move;
    const std::span<const Part> parts = source_.parts(*task.call);
    return parts.size() == 1 && parts[0].call == nullptr ? &parts[0].move : nullptr;
  }

  void push_parts(const Call& call) {
    const std::span<const Part> parts = source_.parts(call);
    std::for_each(parts.rbegin(), parts.rend(), [&](const Part& part) { push(part); });
  }

  void push(const Part& task) {
    tasks_.push_back(task);
    log_.emplace_back("push ", task);
    ++cost_.pushes;
    note_height(0);
  }

  void note_height(int more) {
    cost_.greatest_depth = std::max(cost_.greatest_depth, static_cast<int>(tasks_.size()) + more);
  }

  Part pop() {
    log_.emplace_back("pop  ", tasks_.back());
    tasks_.pop_back();
    return log_.back().second;
  }

  /// What each call, by its id, costs from when it is popped.
  std::vector<Cost> costs_of_calls() const {
    const Catalog& catalog = *source_.catalog();
    std::vector<Cost> costs(catalog.call_count());
    for (std::uint32_t id = 0; id < costs.size(); ++id) {
      if (only_move({&catalog.call(id)}) != nullptr) continue;
      const std::span<const Part> parts = source_.parts(catalog.call(id));
      int waiting = static_cast<int>(parts.size());
      Cost& cost = costs[id] = {.pushes = waiting, .greatest_depth = waiting};
      for (const Part& part : parts) {
        --waiting;
        if (part.call == nullptr) continue;
        const Cost& inner = costs[part.call->id];
        cost.pushes += inner.pushes;
        cost.greatest_depth = std::max(cost.greatest_depth, waiting + inner.greatest_depth);
      }
    }
    return costs;
  }

  /// Drops each task that is over before the last of these moves, and takes the others apart.
  void skip(Count moves) {
    const std::vector<Cost> costs = costs_of_calls();
    while (moves > 0) {
      const Part task = pop();
      if (only_move(task) != nullptr) {
        moves = moves - 1;
      } else if (task.moves() < moves) {
        moves = moves - task.moves();
        cost_.pushes += costs[task.call->id].pushes;
        note_height(costs[task.call->id].greatest_depth);
      } else {
        push_parts(*task.call);
      }
    }
    moved_ = true;
  }

  const std::string& describe(const Part& task, std::string& text) const {
    if (task.call != nullptr) return text += task.call->text;
    const auto [disk, from, to] = task.move;
    const Puzzle& puzzle = source_.puzzle();
    text.append("disk ").append(std::to_string(puzzle.disk_label(disk))).append(": ");
    return text.append(puzzle.peg_name(from)).append(" to ").append(puzzle.peg_name(to));
  }

  const PuzzleSource& source_;
  std::vector<Part> tasks_;
  std::vector<std::pair<std::string_view, Part>> log_;
  bool moved_ = false;
  Cost cost_;
};

}  // namespace

std::unique_ptr<Solver> start_stack(const PuzzleSource& source, const Count& made) {
  return std::make_unique<StackSolver>(source, made);
}

}  // namespace unfold
