#pragma once

#include <climits>

#include "unfold/core/event.hpp"

namespace unfold {

/// A time between two events. Several lines of a program may run in it.
struct Instant {
  static constexpr int last = INT_MAX;

  Position at;
  int line_stop = 0;  ///< 0 is just after the one event, k at the kth line, `last` before the other
};

/// An open call, and where it began.
struct Frame {
  const Call* call;
  Position at;
};

/// One of the moments at which a run stops to be looked at.
struct Step {
  enum class Kind { start, call, fold, leaf, leave, line, end };

  Kind kind = Kind::start;
  std::uint64_t number = 0;  ///< 0 for the start, and the others from 1
  Count calls;               ///< begun by the end of the step
  Count moves;               ///< made by the end of the step
  const Leaf* leaf = nullptr;
  /// Outermost first. A call is on it from the step that makes it to the step that leaves it.
  std::span<const Frame> stack;
  int line_stop = 0;  ///< of a `line` step, as in Instant

  const Call& running() const { return *stack.back().call; }
  /// Whether the call on top of the stack has its result.
  bool ends_call() const { return kind == Kind::fold || kind == Kind::leave; }
  Instant instant() const {
    return {{calls, moves, static_cast<int>(stack.size())},
            ends_call() || kind == Kind::end ? Instant::last : line_stop};
  }
};

/// What is said at a step, in printable text, and the lines of code that it marks.
struct Narration {
  std::string counter;   ///< "Move 2 of 7"
  std::string headline;  ///< "Move disk 2 from A to B"
  std::string sentence;
  int line = 0;         ///< the current line, from 1; or 0 if none is known
  int paused_line = 0;  ///< where the caller waits
};

/// The call that made the running one, as the subject of a sentence.
inline std::string_view caller_of(const Step& step) {
  return step.stack.size() < 2 ? "The program" : step.stack[step.stack.size() - 2].call->text;
}

}  // namespace unfold
