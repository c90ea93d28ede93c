#pragma once

#include "unfold/base/format.hpp"
#include "unfold/figure/geometry.hpp"

namespace unfold {

/// Refuses a page that has a `size_objection`.
void check_page(Format format, const Extent& extent, double scale);

}  // namespace unfold
