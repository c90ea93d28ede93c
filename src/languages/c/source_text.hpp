// A rough reading of C and C++, for what must be known before the code can be compiled at all.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace unfold::capture {

/// The text with its comments and the insides of its literals made blank, each byte in its place.
std::string bare_code(std::string_view text);

/// The places where `word` stands whole in bare code.
std::vector<std::size_t> places_of(std::string_view word, std::string_view code);

/// The place of the bracket that closes the one at `open`, or else the end.
std::size_t closing_of(std::size_t open, std::string_view code);

/// The parts of a list of arguments, or of parameters, where `<` too is a bracket.
std::vector<std::string> list_items(std::string_view text, bool of_parameters);

/// The last whole word before a place, with only blanks between; or nothing.
std::string_view word_before(std::size_t place, std::string_view code);

/// Where a function is defined.
struct FunctionText {
  std::size_t name;
  std::size_t parameters;  ///< its (
  std::size_t body;        ///< its {
};
std::vector<FunctionText> definitions_of(std::string_view name, std::string_view code);

/// What follows `#include` on each such line, with its quotes or angle brackets.
std::vector<std::string> included_names(std::string_view text);

}  // namespace unfold::capture
