#pragma once

#include "unfold/recurrence/recurrence.hpp"

namespace unfold::recurrence {

struct Growth {
  std::optional<std::string> order;  ///< a formula, "Θ(n log n)"; nothing if it is not proven
  std::string reason;                ///< in whole sentences
};

/// By the master theorem, by Akra and Bazzi's, or by the roots of a linear recurrence.
Growth growth_of(const Recurrence& recurrence);

}  // namespace unfold::recurrence
