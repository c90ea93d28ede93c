#pragma once

#include <map>

#include "unfold/core/tree.hpp"
#include "unfold/program/variables.hpp"

namespace unfold {

/// Arguments that bound the part of an array on which a call works: in every call that was looked
/// at, they lie within its caller's.
struct Bounds {
  std::string array;
  std::string low;  ///< empty if the part starts where the array's pointer does
  std::string high;
  bool includes_high = true;

  /// The part's first index and the one after its last, if these variables give them.
  std::optional<std::pair<std::int64_t, std::int64_t>> in(const Variables& variables) const;
  /// `a[lo..hi]`
  std::string text() const;
};

/// What a function's calls have in common, as far as its first few thousand show.
struct Habits {
  Variables constants;  ///< the arguments that never change
  Variables steady_globals;
  /// The arguments that all calls share and only add to, such as a memo or a list of results.
  std::vector<std::string> collectors;
  std::vector<std::string> boards;  ///< those that are grids, and change
  std::optional<Bounds> bounds;
  /// Whether it tries things and takes them back, so that its base cases are ends of a search.
  bool searches = false;
  /// Whether it has a grid, or changes a global container, which a line of text shows badly.
  bool needs_picture = false;
};

/// Whether a call in a search returned true or a count or, if it has no result, printed or
/// added to a global count.
bool found_something(const Call& call);

std::map<const Function*, Habits> habits_in(const Tree& tree);

}  // namespace unfold
