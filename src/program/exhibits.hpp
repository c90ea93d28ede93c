// Chooses which of a program's data to draw.
#pragma once

#include "unfold/program/labels.hpp"
#include "unfold/program/shapes.hpp"

namespace unfold {

/// The running call's arrays, the globals, and the nodes that any call on the stack can reach.
Data data_in(const Memory& memory, const Labels& labels, const Shaper& shaper);

/// As Domain::states_of: only what tells this call from others, and only its part of an array.
std::vector<Data> data_of(const Call& call, const Labels& labels, const Shaper& shaper);

}  // namespace unfold
