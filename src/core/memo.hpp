#pragma once

#include <unordered_map>
#include <vector>

#include "unfold/core/event.hpp"

namespace unfold {

/// Lets a sink that adds something up skip the calls that it has been through before. `Sum` starts
/// empty and has `+=`.
template <typename Sum>
class Memo {
 public:
  /// If the call is `alike`, as Window::shows_alike says, and known, adds its sum and returns true.
  /// If not, the call is open until `leave`.
  bool recall(const Call& call, bool alike) {
    const auto known = alike ? known_.find(call.id) : known_.end();
    if (known != known_.end()) {
      sum() += known->second;
      return true;
    }
    has_own_sum_.push_back(alike ? 1 : 0);
    if (alike) sums_.emplace_back();
    return false;
  }

  void leave(const Call& call) {
    const bool has_own_sum = has_own_sum_.back() != 0;
    has_own_sum_.pop_back();
    if (!has_own_sum) return;
    const Sum& ended = known_[call.id] = std::move(sums_.back());
    sums_.pop_back();
    sum() += ended;
  }

  /// The one to add to; with no call open, that of the whole run.
  Sum& sum() { return sums_.back(); }

 private:
  std::vector<Sum> sums_ = std::vector<Sum>(1);
  std::vector<std::uint8_t> has_own_sum_;  ///< for each open call
  std::unordered_map<std::uint32_t, Sum> known_;
};

}  // namespace unfold
