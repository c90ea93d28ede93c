// The recursion by hand: pop a task; make it if it is a move, or else push its three parts, last
// first. Try: unfold trace 3 --solver stack
#include <algorithm>
#include <utility>

#include "unfold/hanoi/solvers.hpp"

namespace unfold {
namespace {

class StackSolver : public Solver {
 public:
  StackSolver(const PuzzleSource& source, Count made)
      : source_(source), base_(source.puzzle().conventions.base) {
    if (source.puzzle().disks >= base_) push({Task::tower, {source.puzzle().disks, 0, 2}});
    while (made > 0) pass_over_some(made);
  }

  Move next() override {
    if (std::exchange(moved_, true)) log_.clear();
    while (true) {
      const Task task = pop();
      if (task.kind == Task::disk || (base_ == 1 && task.move.disk == 1)) return task.move;
      push_parts(task.move);
    }
  }

  void finish() override {
    if (moved_) log_.clear();
    while (!tasks_.empty()) pop();
  }

  void workings(const Lines& line) const override {
    std::string text;
    for (const auto& [verb, task] : log_) line(describe(task, text = verb));
  }

  void state(const Lines& line) const override {
    std::string text;
    for (const Task& task : tasks_) line(describe(task, text = ""));
  }

  Cost cost() const override { return cost_; }

 private:
  /// To move one disk, or the tower of that disk and all the smaller ones.
  struct Task {
    enum { disk, tower } kind;
    Move move;
  };

  void push_parts(const Move& whole) {
    const auto [n, from, to] = whole;
    if (n == 0) return;
    const Peg via = 3 - from - to;
    push({Task::tower, {n - 1, via, to}});
    push({Task::disk, whole});
    push({Task::tower, {n - 1, from, via}});
  }

  void push(const Task& task) {
    tasks_.push_back(task);
    log_.emplace_back("push ", task);
    ++cost_.pushes;
    note_depth(static_cast<int>(tasks_.size()));
  }

  void note_depth(int depth) { cost_.greatest_depth = std::max(cost_.greatest_depth, depth); }

  Task pop() {
    log_.emplace_back("pop  ", tasks_.back());
    tasks_.pop_back();
    return log_.back().second;
  }

  /// Drops the top task if it is over before the last of `moves` moves, or else takes it apart.
  void pass_over_some(Count& moves) {
    const auto [kind, move] = pop();
    const bool single = kind == Task::disk || (base_ == 1 && move.disk == 1);
    const Size size = single ? Size{1, 1} : source_.call(move.disk, move.from, move.to).size;
    if (single || size.moves < moves) {
      moves = moves - size.moves;
      // Each call that is not a base case pushes three tasks, two more than it pops.
      cost_.pushes += (size.calls - 1) / 2 * 3;
      note_depth(static_cast<int>(tasks_.size()) + 1 + 2 * size.depth);
    } else {
      push_parts(move);
    }
    moved_ = true;
  }

  const std::string& describe(const Task& task, std::string& text) const {
    const auto [n, from, to] = task.move;
    if (task.kind == Task::tower) return text += source_.call(n, from, to).text;
    const Puzzle& puzzle = source_.puzzle();
    text.append("disk ").append(std::to_string(puzzle.disk_label(n))).append(": ");
    return text.append(puzzle.peg_name(from)).append(" to ").append(puzzle.peg_name(to));
  }

  const PuzzleSource& source_;
  int base_;
  std::vector<Task> tasks_;
  std::vector<std::pair<std::string_view, Task>> log_;
  bool moved_ = false;
  Cost cost_;
};

}  // namespace

std::unique_ptr<Solver> start_stack(const PuzzleSource& source, const Count& made) {
  return std::make_unique<StackSolver>(source, made);
}

}  // namespace unfold
