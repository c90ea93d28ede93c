// A recurrence put into itself, a level at a time.
#pragma once

#include "unfold/recurrence/solution.hpp"

namespace unfold::recurrence {

/// The calls of one size on a level.
struct Group {
  Expression times;
  Expression size;
};

using Groups = std::vector<Group>;

/// In terms of n, with rounding left out.
Groups groups_at(const Recurrence& recurrence, int level);
Expression cost_at(const Recurrence& recurrence, const Expression& size);
Expression size_after(const Recurrence& recurrence, const Term& term, const Expression& size);
/// What a level's calls cost together, in a textbook's form: `(3/16)^2 cn^2`.
Expression level_sum(const Recurrence& recurrence, int level);

/// Formulas, one under another: the first `levels` steps, the pattern, and the total.
std::vector<std::string> unrolled(const Recurrence& recurrence, int levels);
/// The same in numbers, down to the value.
std::vector<std::string> unrolled(const Recurrence& recurrence, const Solution& solution,
                                  const Subproblem& top, int levels);

}  // namespace unfold::recurrence
