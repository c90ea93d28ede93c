#pragma once

#include "unfold/cli/subject.hpp"
#include "unfold/views/text/dot.hpp"

namespace unfold::cli {

OptionGroup tree_figure_options();

/// Whether `tree` is asked for more than plain DOT or text.
bool wants_tree_figure(const Arguments& arguments);
Status draw_tree_figure(const Arguments& arguments, const Subject& subject);

/// What the figure options ask of plain DOT.
DotStyle read_dot_style(const Arguments& arguments);

}  // namespace unfold::cli
