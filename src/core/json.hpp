#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "unfold/core/value.hpp"

namespace unfold {

/// One line of JSON, safe inside an HTML script element too. A record is an object, any other
/// container an array, and a word a string. Text must be UTF-8.
std::string json(const Value& value);

/// The parser refuses a number much longer than this, which is past the range of a double.
constexpr std::size_t longest_json_number = 300;

/// An object becomes a record. Nothing if the text is not JSON, or nests more than 500 deep.
std::optional<Value> parse_json(std::string_view text);

}  // namespace unfold
