#pragma once

#include <simdjson.h>

#include "unfold/core/count.hpp"
#include "unfold/core/reader.hpp"

namespace unfold {

/// A JSON object of a saved trace. A key of the wrong type is refused; `null` is as good as absent.
class Fields {
 public:
  Fields() = default;
  explicit Fields(simdjson::dom::object object) : object_(object) {}

  bool has(std::string_view key) const { return find(key).has_value(); }
  bool flag(std::string_view key) const;
  /// These refuse an absent key too.
  std::string_view text(std::string_view key) const;
  /// A whole number, or a string of digits.
  Count count(std::string_view key) const;
  int integer(std::string_view key) const;
  Fields object(std::string_view key) const;

  /// A string as it is, and any other value as JSON; empty if absent.
  std::string value(std::string_view key) const;
  /// The same for each element of an array.
  void values(std::string_view key, std::vector<std::string>& values) const;

 private:
  std::optional<simdjson::dom::element> find(std::string_view key) const;
  template <typename Type>
  Type get(std::string_view key, std::string_view kind) const;

  simdjson::dom::object object_;
};

/// A saved trace's lines, but for blank ones. Each lasts until the next is asked for.
class EventReader {
 public:
  explicit EventReader(Reader& reader);

  std::optional<Fields> next();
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
  simdjson::dom::parser parser_;
};

}  // namespace unfold
