#pragma once

#include "unfold/core/protocol.hpp"
#include "unfold/hanoi/puzzle.hpp"

namespace unfold {

/// The run of TH on a puzzle. Its calls are pure, and the same subproblem has the same id.
class PuzzleSource : public Source {
 public:
  explicit PuzzleSource(Puzzle puzzle);

  void play(Sink& sink) const override;
  const Size& size() const override { return size_; }
  std::shared_ptr<const Catalog> catalog() const override { return catalog_; }

  const Puzzle& puzzle() const { return puzzle_; }
  const Call& call(int n, Peg from, Peg to) const { return *calls_[slot(n, from, to)]; }
  const Leaf& leaf(const Move& move) const { return *leaves_[slot(move.disk, move.from, move.to)]; }
  /// The move in the middle of one of this run's calls: its disk is the call's n, which may be 0.
  const Move& task(const Call& call) const { return tasks_[call.id]; }
  /// "move 2 disks from X to Y, using Z"
  std::string task_in_words(const Call& call) const;

 private:
  static int slot(int n, Peg from, Peg to) { return 9 * n + 3 * from + to; }
  void add_entries(Catalog& catalog, const Function& function, const Size& size, const Move& move);

  Puzzle puzzle_;
  Size size_;
  std::shared_ptr<const Catalog> catalog_;
  std::vector<const Call*> calls_;
  std::vector<const Leaf*> leaves_;
  std::vector<Move> tasks_;
};

/// TH's instrumentation: passes what it does on to a sink, and keeps count.
class Tracer {
 public:
  Tracer(const PuzzleSource& source, Sink& sink) : source_(source), sink_(sink) {}

  /// Whether to go on with the call. If not, it is counted as if it had run.
  bool enter(int n, Peg from, Peg to);
  void move(int disk, Peg from, Peg to);
  void leave(int n, Peg from, Peg to);

 private:
  const PuzzleSource& source_;
  Sink& sink_;
  Position at_;
};

/// Moves n disks from a to c, by way of b.
void TH(int n, Peg a, Peg b, Peg c, Tracer& trace);
/// The same, as the books write it that stop at one disk.
void TH_base_one(int n, Peg a, Peg b, Peg c, Tracer& trace);

}  // namespace unfold
