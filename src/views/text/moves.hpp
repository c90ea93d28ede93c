#pragma once

#include "unfold/core/format.hpp"
#include "unfold/core/run.hpp"
#include "unfold/core/writer.hpp"

namespace unfold {

/// Lists a range of the moves, one a line, as text, CSV or JSON Lines. For a program, as text only,
/// they are the lines that its calls printed.
void write_moves(const Run& run, const SolverKind& solver, const Range& range, Format format,
                 Writer& out);

/// `"move": "4", "disk": 3, "from": "A", "to": "C"`, with Leaf::number_mark for the 4.
std::string move_as_json(const Puzzle& puzzle, const Move& move);

}  // namespace unfold
