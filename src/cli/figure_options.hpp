// The options that the commands with pictures share. Ask for each only where it has an effect.
#pragma once

#include "unfold/cli/arguments.hpp"
#include "unfold/views/figure/tree_picture.hpp"

namespace unfold::cli {

Option theme_option();
Option scale_option();
Option paper_option();
Option direction_option();

const Theme& read_theme(const Arguments& arguments, std::string_view otherwise = "light");
/// Pixels to the point.
double read_scale(const Arguments& arguments, double otherwise);
/// Upright; A4 by default.
Extent read_paper(const Arguments& arguments);
Direction read_direction(const Arguments& arguments);

}  // namespace unfold::cli
