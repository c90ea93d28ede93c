#include "unfold/languages/memo_watcher.hpp"

namespace unfold {

std::vector<std::string_view> items_of(std::string_view list) {
  std::vector<std::string_view> items;
  std::size_t start = 1;
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < list.size(); ++at) {
    const char letter = list[at];
    if (letter == '"') is_quoted = !is_quoted;
    if (letter == '\\') ++at;
    if (is_quoted) continue;
    if (letter == '[' || letter == '{') ++depth;
    if (depth == 1 && (letter == ',' || letter == ']') && at > start) {
      items.push_back(list.substr(start, at - start));
      start = at + 1;
    }
    if (letter == ']' || letter == '}') --depth;
  }
  return items;
}

bool MemoWatcher::is_hit(const Ending& ending) {
  std::string question = std::to_string(ending.function);
  for (const std::string_view argument : items_of(ending.arguments)) {
    // The table may be an argument, so whatever can change in place goes by its identity alone.
    const std::size_t identity = argument.rfind("\"id\":");
    question.append(",").append(identity == std::string_view::npos ? argument
                                                                   : argument.substr(identity));
  }
  if (!ending.only_recalled) {
    worked_out_[question] = ending.result;
    return false;
  }
  const auto earlier = worked_out_.find(question);
  return earlier != worked_out_.end() && earlier->second == ending.result;
}

}  // namespace unfold
