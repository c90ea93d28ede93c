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
  /// If not, a new sum begins, which `leave` ends.
  bool recall(const Call& call, bool alike) {
    const auto known = alike ? known_.find(call.id) : known_.end();
    if (known == known_.end()) {
      open_.push_back({Sum{}, alike});
      return false;
    }
    sum() += known->second;
    return true;
  }

  void leave(const Call& call) {
    const OpenSum ended = std::move(open_.back());
    open_.pop_back();
    if (ended.alike) known_[call.id] = ended.sum;
    sum() += ended.sum;
  }

  /// Of the innermost open call or, with none open, of the whole run.
  Sum& sum() { return open_.back().sum; }

 private:
  struct OpenSum {
    Sum sum;
    bool alike = false;
  };

  std::vector<OpenSum> open_{1};
  std::unordered_map<std::uint32_t, Sum> known_;
};

}  // namespace unfold
