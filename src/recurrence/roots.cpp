// With a negative coefficient, the largest root may cancel. A sequence is a sum of terms n^k r^n,
// and taking s(n + 1) − r·s(n) lowers the power of n for root r, so exact values show which are
// there.
#include <algorithm>

#include "unfold/recurrence/solution.hpp"
#include "unfold/recurrence/theorems.hpp"

namespace unfold::recurrence {
namespace {

using Numbers = std::vector<Number>;

constexpr int highest_order = 12;

/// Each as often as it is a root, or nothing unless they are all simple fractions.
std::optional<Numbers> rational_roots(const Shrinking& shrinking) {
  constexpr int largest_top = 100;
  constexpr int largest_bottom = 6;
  if (shrinking.weights.rbegin()->first > highest_order) return {};
  Numbers polynomial(shrinking.weights.rbegin()->first.numerator().word() + 1);
  polynomial[0] = 1;
  for (const auto& [step, weight] : shrinking.weights)
    polynomial[step.numerator().word()] = -weight;
  Numbers roots;
  for (int bottom = 1; bottom <= largest_bottom; ++bottom) {
    for (int top = -largest_top; top <= largest_top && polynomial.size() > 1;) {
      const Number guess = Number(top) / bottom;
      Numbers quotient = polynomial;
      for (std::size_t place = 1; place < quotient.size(); ++place)
        quotient[place] += guess * quotient[place - 1];
      if (!quotient.back().is_exact() || quotient.back() != 0) {
        ++top;
        continue;
      }
      polynomial.assign(quotient.begin(), quotient.end() - 1);
      roots.push_back(guess);
    }
  }
  return polynomial.size() == 1 ? std::optional(roots) : std::nullopt;
}

/// Adds the roots that stand for the cost. Returns whether it has such.
bool add_cost_roots(const Series& cost, Numbers& roots) {
  for (const auto& [factor, order, constants] : cost.terms) {
    if (!constants.empty() || !order.base.is_exact() || !order.power.is_whole() ||
        order.power < 0 || order.power > highest_order || order.logs != 0 || order.log_logs != 0) {
      return false;
    }
    roots.insert(roots.end(), order.power.numerator().word() + 1, order.base);
  }
  return cost.is_whole;
}

Numbers without_roots(Numbers values, const Numbers& roots) {
  for (const Number& root : roots) {
    for (std::size_t at = 0; at + 1 < values.size(); ++at)
      values[at] = values[at + 1] - root * values[at];
    values.pop_back();
  }
  return values;
}

}  // namespace

Finding by_rational_roots(const Recurrence& recurrence, const Shrinking& shrinking,
                          const Series& cost) {
  auto roots = rational_roots(shrinking);
  const auto is_vague = [](const BaseCase& base) {
    return base.value.find(Expression::Kind::name) != nullptr;
  };
  if (!roots || !add_cost_roots(cost, *roots) || std::ranges::any_of(recurrence.bases, is_vague)) {
    return {.reason =
                "with a negative coefficient, the roots must be simple fractions and all the "
                "numbers known"};
  }
  // By size, and a negative root after the positive one of its size.
  std::ranges::sort(*roots, {}, [](const Number& root) { return std::pair(root * root, -root); });
  Solution solution(recurrence);
  Numbers values;
  while (values.size() < 2 * roots->size()) {
    values.push_back(solution.at(recurrence.highest_base().at + 1 + values.size()).value);
  }
  while (!roots->empty() && std::ranges::all_of(values, &Number::is_exact)) {
    const Number largest = roots->back();
    roots->pop_back();
    const Number rest = without_roots(values, *roots).back();
    if (rest == 0) continue;
    if (rest < 0 || largest < 0) break;
    const Order order{largest, std::ranges::count(*roots, largest)};
    return {expression_of(order, recurrence.variable),
            fmt::format("By the roots of {}, and those of the cost: the largest that the base "
                        "cases leave in is {}{}.",
                        characteristic_equation(shrinking), largest.text(),
                        order.power > 0 ? ", which is repeated" : "")};
  }
  return {.reason = "its values do not settle into growth"};
}

}  // namespace unfold::recurrence
