#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "unfold/core/event.hpp"

namespace unfold::check {

/// 2^disks - 1, or more moves than any listing holds.
constexpr std::uint64_t optimal_length(int disks) {
  return disks < 64 ? (std::uint64_t{1} << disks) - 1 : UINT64_MAX;
}

/// The number of disks that takes exactly this many moves.
constexpr std::optional<int> disks_solved_in(std::uint64_t moves) {
  if (!std::has_single_bit(moves + 1)) return std::nullopt;
  return std::countr_one(moves);
}

/// Move `number` of the optimal solution, by the binary solver's rule, or no disk's after the last.
constexpr Move optimal_move(int disks, std::uint64_t number) {
  if (number > optimal_length(disks)) return {};
  const int disk = std::countr_zero(number) + 1;
  const int turns = static_cast<int>((number >> (disk - 1) >> 1) % 3);
  const int stride = (disks - disk) % 2 == 0 ? 2 : 1;
  return {disk, turns * stride % 3, (turns + 1) * stride % 3};
}

/// Is told moves in turn, and says whether they are the optimal solution.
class OptimalSoFar {
 public:
  explicit OptimalSoFar(int disks) : disks_(disks) {}

  bool add(Peg from, Peg to) {
    const Move move = optimal_move(disks_, ++moves_);
    return agrees_ = agrees_ && move.disk != 0 && move.from == from && move.to == to;
  }
  bool is_complete() const { return agrees_ && moves_ == optimal_length(disks_); }

 private:
  int disks_;
  std::uint64_t moves_ = 0;
  bool agrees_ = true;
};

}  // namespace unfold::check
