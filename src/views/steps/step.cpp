#include "unfold/views/steps/step.hpp"

#include <algorithm>

#include "unfold/core/memo.hpp"

namespace unfold {
namespace {

using Visit = std::function<void(const Step&)>;

Position after(const Call& call, const Position& at) {
  return {at.calls + call.size.calls, at.moves + call.size.moves, at.depth};
}

Position inside(const Position& at) { return {at.calls + 1, at.moves, at.depth}; }

class Stepper : public Sink {
 public:
  Stepper(const Run& run, const StepPlan& plan, Visit visit)
      : run_(run),
        plan_(plan),
        visit_(std::move(visit)),
        counts_moves_(run.source->size().counts_moves()),
        units_(std::max<Count>(run.source->size().units(), 1)),
        range_(plan.window.range.value_or(Range{1, units_})),
        window_(plan.window),
        shows_failure_(!run.failure.empty() && (plan.abridged || range_.last == units_)) {
    window_.range.reset();
  }

  void run() {
    if (range_.first == 1) visit_({});
    play(*run_.source, window_, *this);
    if (!shows_failure_) return;
    stack_ = std::move(last_stack_);
    take(Step::Kind::end, {run_.source->size().calls, run_.source->size().moves});
  }

  Answer enter(const Call& call, const Position& at) override {
    take_lines(at);
    const bool has_steps = (plan_.by != Pace::move || call.size.moves > 0) &&
                           overlaps(unit(inside(at)), unit(after(call, at)));
    if (!has_steps && !is_stuck(call)) return Answer::skip;
    stack_.push_back({&call, at});
    if (plan_.by != Pace::move && is_shown(inside(at))) take(Step::Kind::call, inside(at));
    return Answer::open;
  }

  void leave(const Call& call, const Position& at) override {
    take_lines({at.calls, at.moves, at.depth + 1});
    if (plan_.by != Pace::move && call.outcome != Outcome::unfinished && is_shown(at)) {
      take(Step::Kind::leave, at);
    }
    pop(at);
  }

  void fold(const Call& call, const Position& at) override {
    take_lines(at);
    const Position end = after(call, at);
    const bool has_moves = call.size.moves > 0;
    stack_.push_back({&call, at});
    if ((plan_.by != Pace::move || has_moves) &&
        overlaps(unit(inside(at)), has_moves ? end.moves : unit(end))) {
      take(Step::Kind::fold, end);
    }
    pop(end);
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    if (leaf.numbered) take_lines(at);
    if (leaf.is_blank() || !is_shown(at)) return;
    take(Step::Kind::leaf, {at.calls, at.moves + (leaf.numbered ? 1 : 0)}, &leaf);
  }

 protected:
  /// Whether the call has the same steps as any other with its id for which this is true.
  bool steps_alike(const Call& call, const Position& at) const {
    return plan_.by != Pace::line && window_.shows_alike(call, at) && is_shown(inside(at)) &&
           is_shown(after(call, at));
  }

 private:
  /// The move or call to which a range reckons an event.
  Count unit(const Position& at) const {
    return std::clamp<Count>(counts_moves_ ? at.moves + 1 : at.calls, 1, units_);
  }
  bool overlaps(const Count& first, const Count& last) const {
    return first <= range_.last && last >= range_.first;
  }
  bool is_shown(const Position& at) const { return overlaps(unit(at), unit(at)); }
  bool is_stuck(const Call& call) const {
    return shows_failure_ && call.outcome == Outcome::unfinished;
  }

  void take(Step::Kind kind, const Position& now, const Leaf* leaf = nullptr) {
    visit_({kind, ++taken_, now.calls, now.moves, leaf, stack_});
  }

  /// A step for each line that has run since the last event.
  void take_lines(const Position& now) {
    if (plan_.by != Pace::line || stack_.empty() || !is_shown(now)) return;
    const int stops = run_.domain->line_stops(now);
    for (int stop = 1; stop <= stops; ++stop) {
      visit_({Step::Kind::line, ++taken_, now.calls, now.moves, nullptr, stack_, stop});
    }
  }

  void pop(const Position& at) {
    if (is_stuck(*stack_.back().call) && at.calls == run_.source->size().calls &&
        last_stack_.empty()) {
      last_stack_ = stack_;
    }
    stack_.pop_back();
  }

  const Run& run_;
  const StepPlan& plan_;
  Visit visit_;
  bool counts_moves_;
  Count units_;
  Range range_;
  Window window_;  ///< the plan's without its range, which would fold away returns that we show
  bool shows_failure_;
  std::uint64_t taken_ = 0;
  std::vector<Frame> stack_;
  std::vector<Frame> last_stack_;  ///< as the program failed
};

class StepCounter : public Stepper {
 public:
  StepCounter(const Run& run, const StepPlan& plan)
      : Stepper(run, plan, [this](const Step& step) { memo_.sum() += step.number > 0 ? 1 : 0; }) {}

  Answer enter(const Call& call, const Position& at) override {
    if (memo_.recall(call, steps_alike(call, at))) return Answer::skip;
    const Answer answer = Stepper::enter(call, at);
    if (answer == Answer::skip) memo_.leave(call);
    return answer;
  }

  void leave(const Call& call, const Position& at) override {
    Stepper::leave(call, at);
    memo_.leave(call);
  }

  const Count& count() { return memo_.sum(); }

 private:
  Memo<Count> memo_;
};

}  // namespace

void for_each_step(const Run& run, const StepPlan& plan, const Visit& visit) {
  Stepper(run, plan, visit).run();
}

Count count_steps(const Run& run, const StepPlan& plan) {
  StepCounter counter(run, plan);
  counter.run();
  return counter.count();
}

}  // namespace unfold
