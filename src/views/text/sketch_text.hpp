#pragma once

#include "unfold/core/sketch.hpp"
#include "unfold/views/text/dot.hpp"
#include "unfold/views/text/levels.hpp"

namespace unfold {

/// The level, its calls, what each costs, and their sum: as in `level_rows`.
LevelRows level_rows(const TreeSketch& sketch);

/// What a reader must know beside the tree, in sentences.
std::vector<std::string> notes_on(const TreeSketch& sketch);

void write_sketch(const TreeSketch& sketch, Document& document);
void write_dot(const TreeSketch& sketch, DotStyle style, Writer& out);

}  // namespace unfold
