#pragma once

#include "unfold/core/format.hpp"
#include "unfold/views/figure/geometry.hpp"

namespace unfold {

/// Refuses a page that has a `size_objection`.
void check_page(Format format, const Extent& extent, double scale);

}  // namespace unfold
