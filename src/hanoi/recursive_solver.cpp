// TH cannot pause between moves, so this runs it on a stretch of moves at a time, and deals them
// out.
#include <algorithm>

#include "unfold/hanoi/solvers.hpp"

namespace unfold {
namespace {

class RecursiveSolver : public Solver, private Sink {
 public:
  RecursiveSolver(const PuzzleSource& source, Count made)
      : source_(source), taken_(std::move(made)) {}

  Move next() override {
    if (next_ == stretch_.size()) run_stretch();
    const auto& [move, frame, calls] = stretch_[next_++];
    cost_.calls = calls;
    return move;
  }

  void finish() override {
    run_stretch();
    cost_.calls = calls_;
  }

  void workings(const Lines& line) const override { state(line); }

  void state(const Lines& line) const override {
    if (next_ == 0) return;
    std::vector<std::string_view> stack;
    for (int frame = stretch_[next_ - 1].frame; frame >= 0; frame = frames_[frame].caller) {
      stack.push_back(frames_[frame].call->text);
    }
    std::for_each(stack.rbegin(), stack.rend(), line);
  }

  Cost cost() const override { return cost_; }

 private:
  struct Frame {
    const Call* call;
    int caller;
  };
  struct Made {
    Move move;
    int frame;
    Count calls;
  };
  static constexpr std::size_t stretch_length = 4096;

  void run_stretch() {
    stretch_.clear();
    frames_.clear();
    next_ = 0;
    source_.play(*this);
    taken_ += stretch_.size();
  }

  Answer enter(const Call& call, const Position& at) override {
    if (stretch_.size() == stretch_length) return Answer::skip;
    cost_.greatest_depth = std::max(cost_.greatest_depth, at.depth + call.size.depth);
    if (at.moves + call.size.moves < taken_) return Answer::skip;
    frames_.push_back({&call, open_frame_});
    open_frame_ = static_cast<int>(frames_.size()) - 1;
    return Answer::open;
  }

  void leave(const Call& /*call*/, const Position& at) override {
    open_frame_ = frames_[open_frame_].caller;
    calls_ = at.calls;
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    if (at.moves < taken_ || stretch_.size() == stretch_length) return;
    stretch_.push_back({leaf.move, open_frame_, at.calls});
  }

  const PuzzleSource& source_;
  Count taken_;
  std::vector<Made> stretch_;
  std::size_t next_ = 0;
  std::vector<Frame> frames_;
  int open_frame_ = -1;
  Count calls_;
  Cost cost_;
};

}  // namespace

std::unique_ptr<Solver> start_recursive(const PuzzleSource& source, const Count& made) {
  return std::make_unique<RecursiveSolver>(source, made);
}

}  // namespace unfold
