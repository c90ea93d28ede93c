// What stands round the shown functions in C, Java and Python, so that they run as they are.
#pragma once

#include "unfold/hanoi/puzzle.hpp"
#include "unfold/hanoi/scribe.hpp"

namespace unfold {

/// `move`, unless the course calls its own function that.
std::string_view mover_name(const Conventions& conventions);

/// The program's first lines, the function that prints a move and, if wanted, `other`.
void begin_program(const Puzzle& puzzle, bool with_other, Scribe& scribe);
/// Its last lines, which make this call.
void end_program(const Conventions& conventions, std::string_view first_call, Scribe& scribe);

}  // namespace unfold
