#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace unfold {

/// The items of a JSON list as a recorder writes it, without the cost of reading them.
std::vector<std::string_view> items_of(std::string_view list);

/// Tells which calls of a function with a memo are its hits. A hit returns an entry of the table
/// and makes no call, where an earlier call was asked the same, and came to that result another
/// way.
class MemoWatcher {
 public:
  struct Ending {
    unsigned function;
    std::string_view arguments;
    std::string_view result;
    bool only_recalled;
  };

  bool is_hit(const Ending& ending);

 private:
  std::unordered_map<std::string, std::string_view> worked_out_;
};

}  // namespace unfold
