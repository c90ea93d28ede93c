// The puzzle, as a student solves it move by move.
#pragma once

#include "unfold/hanoi/tracer.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold::web {

/// A first hint gives the call that the student is in, and a second its move too.
enum class Hint { none, call, move };

/// The Board that page/by_hand.js describes. `moves` has two digits for each, its pegs from 0.
/// They are made as far as the first that is not allowed.
Value board_after(const PuzzleSource& source, std::string_view moves, Hint hint,
                  const Theme& theme);

}  // namespace unfold::web
