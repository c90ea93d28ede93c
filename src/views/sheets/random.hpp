#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace unfold::worksheet {

/// The same choices on every platform. The standard fixes what this engine gives, but not what its
/// distributions or `std::shuffle` make of that.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t below(std::uint64_t limit) { return engine_() % limit; }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace unfold::worksheet
