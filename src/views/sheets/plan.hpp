#pragma once

#include "unfold/core/run.hpp"
#include "unfold/views/sheets/sheet.hpp"

namespace unfold {

struct WorksheetPlan {
  Run run;
  std::vector<std::string> kinds;  ///< of question; with none, as many as the run has room for
  /// `depth` and `hide_base` shape the tree and the trace. `range` holds the leaves that are listed
  /// or asked about, and `focus` is the leaf that is asked about.
  Window window;
  std::uint64_t seed = 0;
  int copies = 1;
  std::string title;
};

/// The keys to as many different sheets, which are equally hard whatever the seed. They depend on
/// nothing but the plan, and asking for more copies only adds to them. Refuses what cannot be asked
/// without giving an answer away.
std::vector<Sheet> make_keys(const WorksheetPlan& plan);

}  // namespace unfold
