#pragma once

#include "unfold/core/value.hpp"
#include "unfold/views/figure/tree_picture.hpp"
#include "unfold/views/steps/storyboard.hpp"

namespace unfold {

/// All that the player's scripts show, as player/story.js describes it.
Value story_of(const Storyboard& board, const std::optional<TreePicture>& tree, const Theme& theme);

}  // namespace unfold
