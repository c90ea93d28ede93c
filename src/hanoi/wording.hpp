// The puzzle in sentences.
#pragma once

#include "unfold/hanoi/tracer.hpp"

namespace unfold {

/// "A disk may move only from A to B, from B to C, or from C to A."; nothing for the classic rules.
std::string ways_in_words(const Puzzle& puzzle);

/// "move 2 disks from X to Y, using Z"
std::string task_in_words(const PuzzleSource& source, const Call& call);

/// Why `maker` makes the move that is its part at `place`.
std::string move_in_words(const PuzzleSource& source, const Call& maker, int place);

}  // namespace unfold
