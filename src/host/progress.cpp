#include "unfold/host/progress.hpp"

#include <algorithm>
#include <cstdio>
#include <string>

#include <fmt/format.h>
#include <unistd.h>

namespace unfold {

using namespace std::chrono_literals;

Progress::~Progress() {
  if (drawn_) std::fputs("\r\033[K", stderr);
}

void Progress::start(std::uint64_t total) {
  if (isatty(STDERR_FILENO) == 0) return;
  total_ = total;
  next_drawing_ = std::chrono::steady_clock::now() + 500ms;
}

void Progress::advance(std::uint64_t amount) {
  if (total_ == 0) return;
  done_ += amount;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_drawing_) return;
  next_drawing_ = now + 100ms;
  drawn_ = true;
  const std::uint64_t percent = std::min<std::uint64_t>(99, 100 * done_ / total_);
  const std::string bar = fmt::format("\r[{:<33}] {:2}%", std::string(percent / 3, '#'), percent);
  std::fputs(bar.c_str(), stderr);
}

}  // namespace unfold
