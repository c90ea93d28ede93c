// Each theorem takes the order of the cost, or none for a cost of 0, and trusts that it is
// positive.
#pragma once

#include "unfold/recurrence/series.hpp"
#include "unfold/recurrence/shrinking.hpp"

namespace unfold::recurrence {

struct Finding {
  std::optional<Expression> order;
  std::string reason;  ///< whole sentences or, with no order, a clause
  std::string where;   ///< "p ≈ 0.6942", if the order has such a letter
};

/// For positive weights.
Finding by_dividing(const Shrinking& shrinking, const std::optional<Order>& cost,
                    std::string_view variable);
Finding by_subtracting(const Shrinking& shrinking, const std::optional<Order>& cost,
                       std::string_view variable);

/// For subtracting with weights of either sign. Which roots count then depends on the base cases.
Finding by_rational_roots(const Recurrence& recurrence, const Shrinking& shrinking,
                          const Series& cost);

/// "x^2 = x + 1"
std::string characteristic_equation(const Shrinking& shrinking);

}  // namespace unfold::recurrence
