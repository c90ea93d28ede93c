// Finds moves by a known wording: the user's --pattern, or one that was learnt from the listing.
#pragma once

#include <optional>

#include "unfold/check/read/clause.hpp"
#include "unfold/hanoi/move_format.hpp"

namespace unfold::check {

constexpr std::string_view ask_for_pattern = "give the moves' wording with --pattern";

struct Pattern {
  std::vector<FormatPart> parts;
  bool at_start = false;
  bool at_end = false;
};

/// Reads a move format, which may start with ^ and end with $. Refuses one that cannot give a move.
Pattern parse_pattern(std::string_view text);
std::string text_of(const Pattern& pattern);

/// By the user's patterns, with the names that give the most moves. None if no move is found.
std::vector<Reading> read_by_patterns(const Brief& brief);

/// If the text has the pattern's wording but something else in a peg's place, that thing. With
/// `both`, neither peg need be right.
std::optional<std::string_view> mistyped_peg(const Pattern& pattern, std::string_view text,
                                             const PegNames& names, bool both);

/// Refuses a line that is worded as a move, with `stray` in a peg's place.
[[noreturn]] void refuse_peg(std::size_t line, std::string_view text, std::string_view stray,
                             const PegNames& names);

}  // namespace unfold::check
