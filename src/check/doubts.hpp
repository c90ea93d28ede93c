// The reasons to call a listing unreadable although moves were found in it.
#pragma once

#include "unfold/check/survey.hpp"

namespace unfold::check {

/// Why the chosen moves cannot be trusted, or nothing. Replaying other readings can only raise a
/// doubt here: it never changes the choice, which would favour whatever makes the answer right.
std::string doubt_about(const Survey& survey);

/// The trouble with the first line that is worded as a move but is not one, or nothing.
std::string damaged_move(const Survey& survey);

/// "line 4, 'Move disk 1 from A to D',"
std::string cite(std::size_t line, std::string_view text);
/// The trouble with a line that has `stray` in a peg's place.
std::string no_such_peg(std::size_t line, std::string_view text, std::string_view stray,
                        const PegNames& names);

}  // namespace unfold::check
