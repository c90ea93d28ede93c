// The call tree with identical calls joined: the graph that dynamic programming walks.
#pragma once

#include "unfold/views/text/dot.hpp"

namespace unfold {

struct Subproblem {
  const Call* call;  ///< the first with its function and arguments; it belongs to the source
  Count occurrences;
  int depth = 0;                       ///< the least at which it occurs
  bool ends_alike = true;              ///< every occurrence has the same result
  std::vector<std::uint32_t> callees;  ///< places in the list, in the order first called
};

/// In the order that they first occur. A call that sees more than its arguments is joined to no
/// other, unless it is a memo's hit.
std::vector<Subproblem> subproblems_of(const Source& source);

/// Whether the window's depth and `hide_base` leave it in.
bool is_shown(const Subproblem& entry, const Window& window);

/// The window's focus marks a stack. The
/// counts are always of the whole run.
void write_subproblem_dot(const Run& run, const std::vector<Subproblem>& subproblems,
                          const Window& window, const DotStyle& style, Writer& out);

}  // namespace unfold
