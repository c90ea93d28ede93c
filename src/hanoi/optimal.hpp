// The classic solution without recursion: a move follows from its number alone.
#pragma once

#include <bit>
#include <cstdint>

#include "unfold/core/event.hpp"

namespace unfold {

/// 2^disks - 1, or more moves than any listing holds.
constexpr std::uint64_t optimal_length(int disks) {
  return disks < 64 ? (std::uint64_t{1} << disks) - 1 : UINT64_MAX;
}

/// The move of a disk that has moved `turns` times before. The largest disk goes from peg 0 to
/// peg 2, and each disk always goes round the other way from the next larger.
constexpr Move optimal_turn(int disks, int disk, int turns) {
  const int stride = (disks - disk) % 2 == 0 ? 2 : 1;
  return {disk, turns * stride % 3, (turns + 1) * stride % 3};
}

/// Move `number`, or no disk's after the last. The number's lowest 1 bit picks the disk, and the
/// bits above it count that disk's turns.
constexpr Move optimal_move(int disks, std::uint64_t number) {
  if (number > optimal_length(disks)) return {};
  const int disk = std::countr_zero(number) + 1;
  return optimal_turn(disks, disk, static_cast<int>((number >> (disk - 1) >> 1) % 3));
}

}  // namespace unfold
