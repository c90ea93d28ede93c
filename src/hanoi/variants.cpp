// The recursions for the other rules. Like TH, each moves n disks from a to c, by way of b.
#include <span>

#include "unfold/hanoi/frame_stewart.hpp"
#include "unfold/hanoi/recursions.hpp"
#include "unfold/hanoi/routes.hpp"

namespace unfold {
namespace {

// Cyclic: a disk goes only to the next peg. Try: unfold trace 2 --rules cyclic

void two_steps(int n, Peg a, Peg b, Peg c, Tracer& trace);

void one_step(int n, Peg a, Peg b, Peg c, Tracer& trace) {
  const Subtask task{Routine::one_step, n, a, b, c};
  if (!trace.enter(task)) return;
  if (n >= 1) {
    two_steps(n - 1, a, c, b, trace);
    trace.move(n, a, c);
    two_steps(n - 1, b, a, c, trace);
  }
  trace.leave(task);
}

void two_steps(int n, Peg a, Peg b, Peg c, Tracer& trace) {
  const Subtask task{Routine::two_steps, n, a, b, c};
  if (!trace.enter(task)) return;
  if (n >= 1) {
    two_steps(n - 1, a, b, c, trace);
    trace.move(n, a, b);
    one_step(n - 1, c, b, a, trace);
    trace.move(n, b, c);
    two_steps(n - 1, a, b, c, trace);
  }
  trace.leave(task);
}

// Adjacent: a disk goes only to or from the middle peg. Try: unfold trace 2 --rules adjacent

void across(int n, Peg a, Peg b, Peg c, Tracer& trace) {
  const Subtask task{Routine::across, n, a, b, c};
  if (!trace.enter(task)) return;
  if (n >= 1) {
    across(n - 1, a, b, c, trace);
    trace.move(n, a, b);
    across(n - 1, c, b, a, trace);
    trace.move(n, b, c);
    across(n - 1, a, b, c, trace);
  }
  trace.leave(task);
}

void inward(int n, Peg a, Peg b, Peg c, Tracer& trace) {
  const Subtask task{Routine::inward, n, a, b, c};
  if (!trace.enter(task)) return;
  if (n >= 1) {
    across(n - 1, a, c, b, trace);
    trace.move(n, a, c);
    inward(n - 1, b, a, c, trace);
  }
  trace.leave(task);
}

void outward(int n, Peg a, Peg b, Peg c, Tracer& trace) {
  const Subtask task{Routine::outward, n, a, b, c};
  if (!trace.enter(task)) return;
  if (n >= 1) {
    outward(n - 1, a, c, b, trace);
    trace.move(n, a, c);
    across(n - 1, b, a, c, trace);
  }
  trace.leave(task);
}

// More pegs: park k disks on b, and move the rest without it. Try: unfold trace 5 --pegs A,B,C,D

void frame_stewart(int n, int smaller, Peg a, Peg b, Peg c, std::span<const Peg> more,
                   const FrameStewart& table, Tracer& trace) {
  const Subtask task{Routine::frame_stewart,           n, a, b, c, smaller,
                     3 + static_cast<int>(more.size())};
  if (!trace.enter(task)) return;
  const int k = table.parked(n, task.pegs);
  if (k > 0) frame_stewart(k, smaller, a, c, b, more, table, trace);
  if (n == 1 || more.empty()) {
    trace.move(smaller + n, a, c);
  } else {
    frame_stewart(n - k, smaller + k, a, more[0], c, more.subspan(1), table, trace);
  }
  if (k > 0) frame_stewart(k, smaller, b, a, c, more, table, trace);
  trace.leave(task);
}

// Any position. Try: unfold trace 3 --start 'A=2,1 B=3' --goal 'A=3 B=2,1'

/// Brings the n smallest disks from where they start into a tower on c.
void gather(int n, Peg c, const Rules& rules, Tracer& trace) {
  const Subtask task{.routine = Routine::gather, .n = n, .to = c};
  if (!trace.enter(task)) return;
  if (n >= 1 && rules.start[n - 1] == c) {
    gather(n - 1, c, rules, trace);
  } else if (n >= 1) {
    const Peg a = rules.start[n - 1];
    const Peg b = third_peg(a, c);
    gather(n - 1, b, rules, trace);
    trace.move(n, a, c);
    TH(n - 1, b, a, c, trace);
  }
  trace.leave(task);
}

/// Takes a tower of n disks on a to where the goal has them.
void spread(int n, Peg a, const Rules& rules, Tracer& trace) {
  const Subtask task{.routine = Routine::spread, .n = n, .from = a};
  if (!trace.enter(task)) return;
  if (n >= 1 && rules.goal[n - 1] == a) {
    spread(n - 1, a, rules, trace);
  } else if (n >= 1) {
    const Peg c = rules.goal[n - 1];
    const Peg b = third_peg(a, c);
    TH(n - 1, a, c, b, trace);
    trace.move(n, a, c);
    spread(n - 1, b, rules, trace);
  }
  trace.leave(task);
}

/// Disk n is the largest that is not where the goal has it.
void rearrange(int n, bool twice, const Rules& rules, Tracer& trace) {
  const Subtask task{Routine::rearrange, n};
  if (!trace.enter(task)) return;
  const Peg a = rules.start[n - 1];
  const Peg c = rules.goal[n - 1];
  const Peg b = third_peg(a, c);
  if (twice) {
    gather(n - 1, c, rules, trace);
    trace.move(n, a, b);
    TH(n - 1, c, b, a, trace);
    trace.move(n, b, c);
    spread(n - 1, a, rules, trace);
  } else {
    gather(n - 1, b, rules, trace);
    trace.move(n, a, c);
    spread(n - 1, b, rules, trace);
  }
  trace.leave(task);
}

}  // namespace

Recursion::Recursion(Rules rules, int base)
    : rules_(std::move(rules)),
      base_(base),
      first_(first_task(rules_)),
      spares_(spare_pegs(rules_)),
      table_(rules_.pegs > 3 ? rules_.disks() : 0, rules_.pegs),
      twice_(first_.routine == Routine::rearrange && largest_moves_twice(rules_)) {}

void Recursion::run(const Subtask& task, Tracer& trace) const {
  const auto [routine, n, a, b, c, smaller, pegs] = task;
  switch (routine) {
    case Routine::tower: return (base_ == 0 ? TH : TH_base_one)(n, a, b, c, trace);
    case Routine::one_step: return one_step(n, a, b, c, trace);
    case Routine::two_steps: return two_steps(n, a, b, c, trace);
    case Routine::across: return across(n, a, b, c, trace);
    case Routine::inward: return inward(n, a, b, c, trace);
    case Routine::outward: return outward(n, a, b, c, trace);
    case Routine::frame_stewart:
      return frame_stewart(n, smaller, a, b, c, more_spares(pegs), table_, trace);
    case Routine::gather: return gather(n, c, rules_, trace);
    case Routine::spread: return spread(n, a, rules_, trace);
    case Routine::rearrange: return rearrange(n, twice_, rules_, trace);
  }
}

}  // namespace unfold
