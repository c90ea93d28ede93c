#pragma once

#include "unfold/core/window.hpp"

namespace unfold {

/// What a window shows of a run, found without walking through the calls that repeat.
struct Outline {
  Count calls;   ///< folded ones too
  Count leaves;  ///< but not blank ones
  Count folds;
  Count depths;   ///< the depths of all those nodes, added up
  int depth = 0;  ///< of the deepest of them

  Count nodes() const { return calls + leaves; }
  Outline& operator+=(const Outline& part);
};

Outline outline(const Source& source, const Window& window);

}  // namespace unfold
