#pragma once

#include "unfold/core/run.hpp"
#include "unfold/hanoi/tracer.hpp"

namespace unfold {

Run run_of(const std::shared_ptr<const PuzzleSource>& source);
inline Run run_of(const Puzzle& puzzle) { return run_of(std::make_shared<PuzzleSource>(puzzle)); }

/// Null for a run of any other domain.
inline const PuzzleSource* puzzle_of(const Run& run) {
  return dynamic_cast<const PuzzleSource*>(run.source.get());
}

}  // namespace unfold
