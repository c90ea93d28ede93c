// The theorems hold only for positive costs and values, and here that is made sure of.
#include "unfold/recurrence/growth.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/recurrence/solution.hpp"
#include "unfold/recurrence/theorems.hpp"

namespace unfold::recurrence {
namespace {

/// Tried at each small n, and then at sizes a tenth apart.
bool is_never_negative(const Recurrence& recurrence, const Order& order) {
  constexpr int small_sizes = 300;
  constexpr int large_sizes = 300;
  const Number& start = recurrence.highest_base().at;
  Number distance = 0;
  for (int trial = 0; trial < small_sizes + (order.base == 1 ? large_sizes : 0); ++trial) {
    distance = trial < small_sizes ? distance + 1 : (distance * 11 / 10).floor();
    if (recurrence.value_of(recurrence.cost, start + distance) < 0) return false;
  }
  return true;
}

/// With no cost, zeros among the base cases could make the value 0 again and again. Each size leads
/// into any stretch as long as the longest step, so one such stretch without a zero rules that out.
bool becomes_positive(const Recurrence& recurrence, const Shrinking& shrinking) {
  constexpr int longest_stretch = 5000;
  const auto is_positive = [&](const BaseCase& base) {
    return recurrence.value_of(base.value, base.at) > 0 && !base.value.uses(recurrence.variable);
  };
  if (std::ranges::all_of(recurrence.bases, is_positive)) return true;
  const Number& step = shrinking.weights.rbegin()->first;
  const bool divides = shrinking.way == Shrinking::Way::dividing;
  const Number first =
      std::max<Number>(recurrence.highest_base().at, 0) + (divides ? 20 : step * step);
  const Number last = divides ? (first + 1) * step * 2 : first + step;
  if (last > longest_stretch) return false;
  Solution solution(recurrence);
  for (Number n = first; n <= last; n += 1) {
    if (solution.at(n).value <= 0) return false;
  }
  return true;
}

bool has_negative_base(const Recurrence& recurrence) {
  return std::ranges::any_of(recurrence.bases, [&](const BaseCase& base) {
    return recurrence.value_of(base.value, base.at) < 0;
  });
}

/// With an unknown constant, what is subtracted may be of any size.
bool subtracts_a_constant(const Recurrence& recurrence) {
  const auto is_constant = [&](const Expression& part) {
    return part.kind == Kind::name && part.name != recurrence.variable;
  };
  return recurrence.cost.find([&](const Expression& part) {
    return (part.kind == Kind::difference || part.kind == Kind::negation) &&
           part.parts.back().find(is_constant) != nullptr;
  }) != nullptr;
}

Finding settle(const Recurrence& recurrence) {
  const Shrinking shrinking = shrinking_of(recurrence);
  if (shrinking.way == Shrinking::Way::other) {
    return {.reason = fmt::format("they need fixed coefficients, and calls that all divide {0} by "
                                  "a number or all subtract a number from {0}",
                                  recurrence.variable)};
  }
  const auto cost = series_of(recurrence.cost, recurrence.variable);
  if (!cost) return {.reason = "the cost is not made of powers and logarithms"};
  const std::optional<Order> order =
      cost->terms.empty() ? std::nullopt : std::optional(cost->terms[0].order);
  const bool is_negative =
      std::ranges::any_of(shrinking.weights, [](const auto& entry) { return entry.second < 0; }) ||
      std::ranges::any_of(
          cost->terms,
          [&](const Monomial& term) { return term.order == order && term.factor < 0; }) ||
      has_negative_base(recurrence) || subtracts_a_constant(recurrence) ||
      (order && !is_never_negative(recurrence, *order));

  const bool divides = shrinking.way == Shrinking::Way::dividing;
  if (is_negative && !divides) return by_rational_roots(recurrence, shrinking, *cost);
  if (is_negative) return {.reason = "a cost, a coefficient or a base case can be negative"};
  if (!order && !becomes_positive(recurrence, shrinking))
    return {.reason = "its value may be 0 again and again"};
  return (divides ? by_dividing : by_subtracting)(shrinking, order, recurrence.variable);
}

Finding settled_or_not(const Recurrence& recurrence) {
  try {
    return settle(recurrence);
  } catch (const Error& error) {
    return {.reason = error.what()};
  }
}

/// A cost that is only bounded above still gives Θ, if the growth is the same without it.
bool is_tight(Recurrence recurrence, const Expression& order) {
  if (!recurrence.has_upper_bound) return true;
  recurrence.cost = recurrence.least_cost;
  const Finding least = settled_or_not(recurrence);
  return least.order && formula_of(*least.order) == formula_of(order);
}

}  // namespace

Growth growth_of(const Recurrence& recurrence) {
  Finding finding = settled_or_not(recurrence);
  if (recurrence.has_upper_bound && recurrence.has_lower_bound)
    finding = {.reason = "it mixes O and Ω"};
  if (!finding.order) {
    return {{},
            "The master theorem, Akra–Bazzi and the roots of a linear recurrence do not settle its "
            "growth: " +
                finding.reason + "."};
  }
  const bool is_upper = !is_tight(recurrence, *finding.order);
  const std::string_view sign = recurrence.has_lower_bound ? "Ω" : is_upper ? "O" : "Θ";
  return {fmt::format("{}({}){}{}", sign, formula_of(*finding.order),
                      finding.where.empty() ? "" : ", where ", finding.where),
          finding.reason +
              (sign == "Θ" ? "" : " The cost is bounded on one side only, and so is the total.")};
}

}  // namespace unfold::recurrence
