#pragma once

#include "unfold/base/writer.hpp"
#include "unfold/figure/theme.hpp"
#include "unfold/steps/storyboard.hpp"

namespace unfold {

/// One HTML file that plays the scenes, and needs nothing else.
void write_player(const Storyboard& board, const Theme& theme, int milliseconds_a_step,
                  Writer& out);

}  // namespace unfold
