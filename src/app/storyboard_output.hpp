// What `steps` and `compare` share: a storyboard as slides, a handout, frames or a player.
#pragma once

#include "unfold/app/subject.hpp"
#include "unfold/views/steps/storyboard.hpp"

namespace unfold::app {

Option handout_option();
Option delay_option();

/// The most steps that a format holds.
int most_steps(Format format);
/// Refuses more than that, saying how to `remedy` it.
void check_step_count(const Count& steps, Format format, std::string_view remedy);

/// Writes the storyboard as the options say, and concludes its run.
Status write_storyboard(const Job& job, const Storyboard& board);

}  // namespace unfold::app
