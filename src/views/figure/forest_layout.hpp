#pragma once

#include "unfold/views/figure/layout.hpp"

namespace unfold {

/// Trees that grow down, in as many even rows as they need to stay within `width`. A childless
/// `in_order` root stays with the tree before it.
Layout forest_layout(std::span<const LayoutNode> nodes, const Spacing& spacing, double width);

}  // namespace unfold
