#pragma once

#include "unfold/app/subject.hpp"
#include "unfold/views/text/dot.hpp"

namespace unfold::app {

OptionGroup tree_figure_options();

/// Whether `tree` is asked for more than plain DOT or text.
bool wants_tree_figure(const Job& job);
/// A tree of no particular size, in any format.
Status draw_sketch(const Job& job, const Run& run, const TreeSketch& sketch);
Status draw_tree_figure(const Job& job, const Subject& subject);

/// What the figure options ask of plain DOT.
DotStyle read_dot_style(const Job& job);

}  // namespace unfold::app
