// Finds moves by a known wording: the user's --pattern, or one that was learnt from the listing.
#pragma once

#include <optional>

#include "unfold/check/clause.hpp"
#include "unfold/check/listing.hpp"
#include "unfold/hanoi/move_format.hpp"

namespace unfold::check {

struct Pattern {
  std::vector<FormatPart> parts;
  bool at_start = false;
  bool at_end = false;
};

/// Reads a move format, which may start with ^ and end with $. Refuses one that cannot give a move.
Pattern parse_pattern(std::string_view text);
std::string text_of(const Pattern& pattern);

struct Match {
  ListedMove move;
  std::size_t end = 0;
};

/// The move that starts at this place, whatever its case and spaces.
std::optional<Match> match_at(const Pattern& pattern, std::string_view text, std::size_t at,
                              const PegNames& names);

/// If the text has the pattern's wording but something else in a peg's place, that thing. With
/// `both`, neither peg need be right.
std::optional<std::string_view> mistyped_peg(const Pattern& pattern, std::string_view text,
                                             const PegNames& names, bool both);

}  // namespace unfold::check
