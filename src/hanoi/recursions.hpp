#pragma once

#include <span>

#include "unfold/hanoi/frame_stewart.hpp"
#include "unfold/hanoi/subtask.hpp"

namespace unfold {

/// The recursions' instrumentation: they tell it all that they do.
class Tracer {
 public:
  /// Calls for fewer than `base` disks are not made, as in a book that tests n before it calls.
  explicit Tracer(int base) : base_(base) {}
  virtual ~Tracer() = default;

  /// Whether to go on with the call. If not, it is counted as if it had run.
  bool enter(const Subtask& task) { return task.n >= base_ && begin(task); }
  virtual void move(int disk, Peg from, Peg to) = 0;
  void leave(const Subtask& task) { end(task); }

  /// The same, for TH.
  bool enter(int n, Peg from, Peg to) {
    return enter({Routine::tower, n, from, 3 - from - to, to});
  }
  void leave(int n, Peg from, Peg to) { leave({Routine::tower, n, from, 3 - from - to, to}); }

 private:
  virtual bool begin(const Subtask& task) = 0;
  virtual void end(const Subtask& task) = 0;

  int base_;
};

/// Moves n disks from a to c, by way of b.
void TH(int n, Peg a, Peg b, Peg c, Tracer& trace);
/// The same, as the books write it that stop at one disk.
void TH_base_one(int n, Peg a, Peg b, Peg c, Tracer& trace);

/// The functions that solve one puzzle, with the tables that they read.
class Recursion {
 public:
  /// Refuses a puzzle that none of the functions solves.
  Recursion(Rules rules, int base);

  void run(const Subtask& task, Tracer& trace) const;

  const Rules& rules() const { return rules_; }
  const Subtask& first() const { return first_; }
  /// The n at which calls stop. Frame-Stewart always stops at one disk.
  int base() const { return rules_.pegs > 3 ? 1 : base_; }
  /// The spare pegs of a Frame-Stewart call with this many pegs, after its `via`.
  std::span<const Peg> more_spares(int pegs) const { return std::span(spares_).last(pegs - 3); }
  const FrameStewart& table() const { return table_; }
  /// Whether `rearrange` moves its disk twice.
  bool moves_twice() const { return twice_; }

 private:
  Rules rules_;
  int base_;
  Subtask first_;
  std::vector<Peg> spares_;
  FrameStewart table_;
  bool twice_;
};

}  // namespace unfold
