#pragma once

#include "unfold/hanoi/tracer.hpp"
#include "unfold/views/sheets/syllabus.hpp"

namespace unfold {

/// Questions about the puzzle with its pegs in different orders, and counts of a few more disks.
worksheet::Syllabus puzzle_syllabus(const Run& run, const PuzzleSource& source);

}  // namespace unfold
