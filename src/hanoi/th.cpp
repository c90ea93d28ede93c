// The recursion that every view of the puzzle shows. Try: unfold trace 3
#include "unfold/hanoi/recursions.hpp"

namespace unfold {

void TH(int n, Peg a, Peg b, Peg c, Tracer& trace) {
  if (!trace.enter(n, a, c)) return;
  if (n >= 1) {
    TH(n - 1, a, c, b, trace);
    trace.move(n, a, c);
    TH(n - 1, b, a, c, trace);
  }
  trace.leave(n, a, c);
}

void TH_base_one(int n, Peg a, Peg b, Peg c, Tracer& trace) {
  if (!trace.enter(n, a, c)) return;
  if (n == 1) {
    trace.move(n, a, c);
  } else {
    TH_base_one(n - 1, a, c, b, trace);
    trace.move(n, a, c);
    TH_base_one(n - 1, b, a, c, trace);
  }
  trace.leave(n, a, c);
}

}  // namespace unfold
