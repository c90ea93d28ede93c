#pragma once

#include <optional>

#include "unfold/core/tree.hpp"

namespace unfold {

/// How much to keep of what is too long. The first and last parts stay, around a gap.
struct Abridgement {
  std::size_t row = SIZE_MAX;    ///< of a call's children, or of the roots
  std::size_t chain = SIZE_MAX;  ///< of calls that each have just one child with children
};

/// `tree`, which was recorded through `window`, with gaps; or nothing if that still has more than
/// `most_nodes`. The way to the focus stays, and so do a range's moves unless a row is too long.
std::optional<Tree> abridged(const Tree& tree, const Window& window, const Abridgement& keep,
                             std::size_t most_nodes);

/// Whether the node is move `focus`, or on the stack as that is made.
bool leads_to(const Tree& tree, Tree::Index node, const Count& focus);

}  // namespace unfold
