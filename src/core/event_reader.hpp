// The saved-trace format is described in docs/saved-traces.md.
#pragma once

#include "unfold/core/reader.hpp"
#include "unfold/core/window.hpp"

namespace unfold {

constexpr int newest_trace_version = 2;

/// A JSON object of a saved trace. A key of the wrong type is refused; `null` is as good as absent.
class Fields {
 public:
  explicit Fields(Value record = {}) : record_(std::move(record)) {}

  const Value& record() const { return record_; }
  /// Even if it is `null`.
  const Value* field(std::string_view key) const { return record_.field(key); }

  bool has(std::string_view key) const;
  bool flag(std::string_view key) const;
  /// A line of code, from 1; or 0.
  int line(std::string_view key) const { return has(key) ? integer(key) : 0; }
  std::span<const Value> list(std::string_view key) const;
  /// A string as it is, and any other value as JSON.
  std::string shown(std::string_view key) const;

  /// These refuse an absent key too.
  std::string_view text(std::string_view key) const;
  /// The place of its text among `choices`.
  int choice(std::string_view key, std::span<const std::string_view> choices) const;
  /// A whole number, or a string of digits.
  Count count(std::string_view key) const;
  int integer(std::string_view key) const;
  Fields object(std::string_view key) const;
  Size size(std::string_view key) const;

 private:
  const Value& get(std::string_view key, Value::Kind kind, std::string_view wanted) const;
  [[noreturn]] void refuse(std::string_view key, std::string_view wanted) const;

  Value record_;
};

/// The part of a run that its header says was saved. The run has so many moves, or else calls.
Window read_saved_window(const Fields& header, const Count& units);

/// A saved trace's lines, but for blank ones. Each lasts until the next is asked for.
class EventReader {
 public:
  explicit EventReader(Reader& reader);

  /// Null at the end.
  const Fields* next();
  /// Passes over the next line, unparsed, if it is exactly this one.
  bool pass_over(std::string_view line);

  /// The text of the last line that `next` gave.
  std::string_view line() const { return *line_; }
  std::size_t line_number() const { return lines_.number(); }

 private:
  void read_line();

  LineReader lines_;
  std::optional<std::string_view> line_;
  bool line_is_unread_ = false;
  /// Recent lines and their objects, since a recursion repeats itself.
  std::vector<std::pair<std::string, Fields>> recent_{256};
  Fields long_line_;
};

}  // namespace unfold
