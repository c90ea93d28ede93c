#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "unfold/core/count.hpp"

namespace unfold {

/// A program's datum, the same from every language; or any JSON that Unfold reads or writes.
struct Value {
  enum class Kind : std::uint8_t {
    null,
    number,  ///< its digits are the text, so it may have any size
    truth,   ///< the text is `true` or `false`
    text,
    character,
    word,  ///< shown as it is: an enumerator, a function, a peg
    list,
    tuple,
    set,
    map,        ///< each part is a tuple of a key and its value
    record,     ///< each part has a name
    box,        ///< a pointer or reference to its one part
    reference,  ///< the object with this id, which is written out elsewhere or not at all
    unknown,    ///< the text says why, if that is known: `freed`
    cut,        ///< stands for items that were not recorded
  };

  Value() = default;
  Value(Kind of_kind, std::string with_text = {}) : kind(of_kind), text(std::move(with_text)) {}
  Value(std::string string) : Value(Kind::text, std::move(string)) {}
  Value(std::string_view string) : Value(std::string(string)) {}
  Value(const char* string) : Value(std::string(string)) {}
  Value(bool truth) : Value(Kind::truth, truth ? "true" : "false") {}
  template <std::integral Integer>
  Value(Integer number) : Value(Kind::number, std::to_string(number)) {}
  Value(double number);
  /// A string of digits, since many readers of JSON round a number past 2^53.
  Value(const Count& count) : Value(count.text()) {}
  template <typename Type>
  Value(const std::optional<Type>& value) : Value(value ? Value(*value) : Value()) {}

  static Value word(std::string_view text) { return {Kind::word, std::string(text)}; }
  static Value record(std::initializer_list<std::pair<std::string_view, Value>> fields = {});
  static Value list(std::initializer_list<Value> items = {}) {
    return list<decltype(items)>(items);
  }
  template <typename Items>
  static Value list(const Items& items) {
    Value value(Kind::list);
    for (const auto& item : items) value.parts.emplace_back(item);
    return value;
  }

  /// These add an item to a list, and a field to a record.
  Value& add(Value item);
  Value& add(std::string_view field, Value value);
  /// Null if there is none.
  const Value* field(std::string_view wanted) const;
  /// If it is a whole number that fits.
  std::optional<std::int64_t> integer() const;

  bool operator==(const Value&) const = default;

  Kind kind = Kind::null;
  std::string text;  ///< of a list or a record, its type's name, if known
  std::string name;  ///< as a field or a variable
  std::vector<Value> parts;
  std::uint64_t id = 0;        ///< an object's identity throughout a run; 0 for a copy
  std::uint64_t at = 0;        ///< the index at which a pointer points into a list
  std::uint64_t left_out = 0;  ///< a cut's items, if known, or the bytes past a text's end
};

/// A reference with the object's id and name.
Value reference_to(const Value& object);

/// Whether all of it was recorded, so that another that looks the same is the same.
bool is_whole(const Value& value);

}  // namespace unfold
