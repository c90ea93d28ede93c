// The options that the commands with pictures share. Ask for each only where it has an effect.
#pragma once

#include "unfold/app/job.hpp"
#include "unfold/views/figure/tree_picture.hpp"

namespace unfold::app {

Option theme_option();
Option scale_option();
Option paper_option();
Option direction_option();

const Theme& read_theme(const Job& job, std::string_view otherwise = "light");
/// Pixels to the point.
double read_scale(const Job& job, double otherwise);
/// Upright; A4 by default.
Extent read_paper(const Job& job);
Direction read_direction(const Job& job);

}  // namespace unfold::app
