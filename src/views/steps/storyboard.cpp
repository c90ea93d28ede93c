#include "unfold/views/steps/storyboard.hpp"

#include <algorithm>

#include "unfold/views/steps/narrator.hpp"

namespace unfold {
namespace {

/// Keeps a pile like the call stack, in time that does not grow with the depth.
class StackFollower {
 public:
  void follow(const Step& step) {
    while (open_.size() > step.stack.size() ||
           (!open_.empty() && open_.back().calls_before != step.stack[open_.size() - 1].at.calls)) {
      open_.pop_back();
    }
    for (const Frame& frame : step.stack.subspan(open_.size())) {
      open_.push_back({frame.at.calls, pile.add(std::string(frame.call->text), top())});
    }
    pile.tops.push_back(step.ends_call() ? pile.add(Narrator::top_of(step), pile.rows[top()].below)
                                         : top());
  }

  Pile pile{Pile::Kind::stack, "Call stack"};

 private:
  struct OpenCall {
    Count calls_before;
    int row;
  };

  int top() const { return open_.empty() ? Pile::no_row : open_.back().row; }

  std::vector<OpenCall> open_;
};

void follow_output(Pile& output, const Step& step) {
  int top = output.tops.empty() ? Pile::no_row : output.tops.back();
  if (step.leaf != nullptr) top = output.add(step.leaf->text(step.moves), top);
  if (step.kind == Step::Kind::fold && step.stack.back().call->size.moves > 0) {
    top = output.add("…", top);
  }
  output.tops.push_back(top);
}

}  // namespace

int Pile::add(std::string text, int below) {
  rows.push_back({std::move(text), below, height(below) + 1});
  return static_cast<int>(rows.size()) - 1;
}

Storyboard storyboard_of(const Run& run, const StepPlan& plan) {
  const Narrator narrator(run, plan);
  Storyboard board{.run = run, .title = run.title(), .tree = plan.window, .code = narrator.code()};
  StackFollower stack;
  Pile output{Pile::Kind::log, "Output", run.source->size().moves > 0 ? 1 : 0.5};
  for_each_step(run, plan, [&](const Step& step) {
    const Count running = step.stack.empty() ? Count(0) : step.stack.back().at.calls + 1;
    board.scenes.push_back({step, narrator.tell(step), running});
    board.scenes.back().step.stack = {};
    stack.follow(step);
    if (!run.hanoi) follow_output(output, step);
  });
  board.piles.push_back(std::move(stack.pile));
  if (!output.rows.empty()) board.piles.push_back(std::move(output));
  return board;
}

}  // namespace unfold
