// What each level of a call tree costs.
#pragma once

#include <functional>

#include "unfold/core/run.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold {

/// A call's own cost.
using Costing = std::function<Number(const Call&)>;

struct Level {
  Count calls;
  Number cost;
};

struct Levels {
  std::vector<Level> rows;  ///< from the root's
  std::string cost_title;   ///< "Cost", or "Moves"
};

/// With no costing, a call costs what its domain says; or else the moves that it makes, if those
/// are the work; or else 1. A pure call is gone through once, however often it is made.
Levels levels_of(const Run& run, const Costing& costing = {});

/// The level, its calls and its cost: the titles first, and the totals last. The levels after the
/// first `shown` share one row.
using LevelRows = std::vector<std::vector<std::string>>;
LevelRows level_rows(const Levels& levels, std::size_t shown = SIZE_MAX);

void write_levels(const LevelRows& rows, Document& document);
/// For JSON.
Value levels_list(const Levels& levels);

}  // namespace unfold
