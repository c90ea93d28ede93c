#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

#include "unfold/core/reader.hpp"

namespace unfold {

/// What a program printed, as lines. A listing repeats itself, so each different line is kept, and
/// later read, only once: a line costs four bytes more.
class Transcript {
 public:
  /// After the first few thousand lines, this stands for each number of four or more digits, so
  /// that step numbers do not make every line different.
  static constexpr char long_number = '\x1F';

  struct Line {
    std::string text;  ///< without colours, and with white space as single spaces between words
    std::size_t count = 0;
    std::size_t first = 0;  ///< line numbers, from 1
    std::size_t last = 0;
    bool aside = false;  ///< a trace shows that one statement printed it, outside any traced call
  };

  /// How much it will take depends on how much a solution for this many disks could need.
  explicit Transcript(int disks);
  Transcript(Transcript&&) noexcept = default;  // It points into itself, so it cannot be copied.

  /// Reads up to a limit or a failure, which `cut` then gives.
  static Transcript of_file(Reader& file, int disks);

  /// Returns whether the line was taken. If not, `cut` says why.
  bool add(std::string_view line, bool aside = false);

  const std::deque<Line>& different_lines() const { return lines_; }
  /// For each line in turn, its place in `different_lines`.
  const std::deque<std::uint32_t>& order() const { return order_; }
  const Line& line(std::size_t number) const { return lines_[order_[number - 1]]; }
  /// Why there is no more, if that was not the end.
  const std::string& cut() const { return cut_; }

 private:
  /// With its own hash, libstdc++ searches a small table item by item.
  struct Hash : std::hash<std::string_view> {};

  bool stop(std::string reason);

  std::size_t most_lines_;
  std::size_t bytes_ = 0;
  std::size_t different_bytes_ = 0;
  std::deque<Line> lines_;
  std::deque<std::uint32_t> order_;
  std::deque<std::string> keys_;
  std::unordered_map<std::string_view, std::uint32_t, Hash> places_;
  std::string masked_;
  std::string cut_;
};

/// A transcript's text for a report: printable, and short.
std::string excerpt(std::string_view text);
/// "line 3, 'A -> C',"
std::string cite(std::size_t line, std::string_view text);

}  // namespace unfold
