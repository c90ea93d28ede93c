#pragma once

#include "unfold/core/writer.hpp"
#include "unfold/hanoi/state_graph.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold {

/// The triangle of three pegs, for a terminal.
void write_state_text(const StateGraph& graph, Writer& out);

/// For Graphviz, with any number of pegs. With three, each node is pinned to the triangle.
void write_state_dot(const StateGraph& graph, const Theme& theme, Writer& out);

}  // namespace unfold
