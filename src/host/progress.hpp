#pragma once

#include <chrono>
#include <cstdint>

namespace unfold {

/// A bar on standard error, if that is a terminal and the job lasts more than half a second.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void start(std::uint64_t total);
  void advance(std::uint64_t amount);

 private:
  std::uint64_t total_ = 0;
  std::uint64_t done_ = 0;
  std::chrono::steady_clock::time_point next_drawing_;
  bool drawn_ = false;
};

}  // namespace unfold
