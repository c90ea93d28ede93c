#include "unfold/languages/text_log.hpp"

#include <charconv>
#include <unordered_map>

#include "unfold/core/json.hpp"

namespace unfold {
namespace {

/// Some whole lines of a strand, or else the place of another strand.
struct Stretch {
  std::string_view lines;
  std::uint64_t inner = 0;
};
using Strands = std::unordered_map<std::uint64_t, std::vector<Stretch>>;

std::vector<std::string_view> spliced(Strands strands) {
  std::vector<std::string_view> stretches;
  for (std::vector<Stretch> waiting(1); !waiting.empty();) {
    const Stretch next = waiting.back();
    waiting.pop_back();
    if (!next.lines.empty()) {
      stretches.push_back(next.lines);
    } else if (const auto strand = strands.extract(next.inner)) {
      stretches.emplace_back("0\t[\n");
      waiting.push_back({"0\t]\n"});
      waiting.insert(waiting.end(), strand.mapped().rbegin(), strand.mapped().rend());
    }
  }
  return stretches;
}

}  // namespace

LogLine::LogLine(std::string_view line) : rest_(line) {
  strand = number();
  const std::string_view word = next();
  if (!word.empty()) kind = word[0];
}

std::string_view LogLine::next() {
  const std::string_view field = rest_.substr(0, rest_.find('\t'));
  rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
  return field;
}

std::uint64_t LogLine::number() {
  const std::string_view digits = next();
  std::uint64_t value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

std::string LogLine::text() { return parse_json(next()).value_or(Value()).text; }

std::vector<std::string> LogLine::names() {
  std::vector<std::string> found;
  while (!rest_.empty()) found.emplace_back(next());
  return found;
}

TextLog::TextLog(std::string_view bytes) {
  bytes = bytes.substr(0, bytes.find('\0'));
  size_ = bytes.rfind('\n') + 1;
  Strands strands;
  std::uint64_t printed = 0;
  for (std::size_t start = 0; start < size_;) {
    const std::string_view whole = bytes.substr(start, bytes.find('\n', start) + 1 - start);
    start += whole.size();
    LogLine line(whole.substr(0, whole.size() - 1));
    std::vector<Stretch>& own = strands[line.strand];
    if (line.kind >= 'A' && line.kind <= 'Z') {
      declarations_.push_back(line);
    } else if (line.kind == 'b') {
      own.push_back({.inner = line.number()});
    } else if (!own.empty() && own.back().lines.end() == whole.begin()) {
      own.back().lines = {own.back().lines.begin(), whole.end()};
    } else {
      own.push_back({whole});
    }
    if (line.kind == 'c' || line.kind == 'r') printed_by_last_call_ = printed;
    if (line.kind == 'o') printed = LogLine(whole.substr(whole.rfind('\t') + 1)).strand;
  }
  stretches_ = spliced(std::move(strands));
}

}  // namespace unfold
