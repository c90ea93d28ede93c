// An expression multiplied out, so that it can be compared and added up.
#pragma once

#include "unfold/recurrence/expression.hpp"

namespace unfold::recurrence {

/// base^n · n^power · (log n)^logs · (log log n)^log_logs. A greater one grows faster.
struct Order {
  Number base = 1;
  Number power;
  Number logs;
  Number log_logs;

  auto operator<=>(const Order&) const = default;
};

struct Monomial {
  Number factor;
  Order order;
  std::vector<std::string> constants;  ///< unknown but positive, such as c; sorted
};

struct Series {
  std::vector<Monomial> terms;  ///< the fastest-growing first; none for 0
  bool is_whole = true;         ///< if not, only the terms of the greatest order are known
};

/// Nothing if it has no such form, or its greatest order is not certain.
std::optional<Series> series_of(const Expression& expression, std::string_view variable);

Expression expression_of(const Order& order, std::string_view variable);

/// Multiplied out, if that is exact and shorter.
Expression simplified(const Expression& expression, std::string_view variable);

}  // namespace unfold::recurrence
