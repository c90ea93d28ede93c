#pragma once

#include "unfold/core/writer.hpp"
#include "unfold/views/figure/theme.hpp"
#include "unfold/views/steps/storyboard.hpp"

namespace unfold {

/// One HTML file that plays the scenes, and needs nothing else.
void write_player(const Storyboard& board, const Theme& theme, int milliseconds_a_step,
                  Writer& out);

}  // namespace unfold
