#pragma once

#include <map>

#include "unfold/recurrence/recurrence.hpp"

namespace unfold::recurrence {

/// How a recurrence's calls get smaller, if they all do so in one way and have fixed coefficients.
struct Shrinking {
  enum class Way { dividing, subtracting, other };

  Way way = Way::other;
  /// By what n is divided, or what is subtracted from it: the sum of the coefficients.
  std::map<Number, Number> weights;
  bool is_plain = true;  ///< but for rounding, a size has no lesser terms, as n/2 + 1 has
};

Shrinking shrinking_of(const Recurrence& recurrence);

/// The steps from n to the highest base case, if each shrinks n by `amount`.
Expression height_by(const Recurrence& recurrence, Shrinking::Way way, const Number& amount);
/// Of a tree whose calls all shrink by one amount.
Expression leaf_count(const Recurrence& recurrence, const Shrinking& shrinking);

}  // namespace unfold::recurrence
