#include "unfold/hanoi/frame_stewart.hpp"

namespace unfold {

FrameStewart::FrameStewart(int disks, int pegs) : rows_(pegs - 2, std::vector<Split>(disks + 1)) {
  for (int n = 1; n <= disks; ++n) rows_[0][n] = {n - 1, Count::power_of_two(n) - 1};
  for (int usable = 4; usable <= pegs; ++usable) {
    for (int n = 1; n <= disks; ++n) {
      const auto cost = [&](int k) { return moves(k, usable) * 2 + moves(n - k, usable - 1); };
      // The cost is convex in k, so one more disk is either parked or not: nothing else changes.
      int k = parked(n - 1, usable);
      if (k + 1 < n && cost(k + 1) <= cost(k)) ++k;
      rows_[usable - 3][n] = {k, cost(k)};
    }
  }
}

}  // namespace unfold
