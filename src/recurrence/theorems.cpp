#include "unfold/recurrence/theorems.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace unfold::recurrence {
namespace {

using Falling = std::function<Number(const Number&)>;

/// Which part of the tree outweighs the other.
enum class Weight { leaves, neither, root, unclear };

/// Where a falling function is 1: exactly, if that is at a simple fraction.
Number where_one(const Falling& function, long double low, long double high) {
  constexpr int halvings = 100;
  constexpr int largest_denominator = 12;
  for (int step = 0; step < halvings; ++step) {
    const long double middle = (low + high) / 2;
    (function(Number::about(middle)) > 1 ? low : high) = middle;
  }
  for (int bottom = 1; bottom <= largest_denominator && std::abs(low) < 1e12L; ++bottom) {
    Number guess = Number(std::llround(low * bottom)) / bottom;
    if (std::abs(guess.approximation() - low) > 1e-9L) continue;
    if (const Number value = function(guess); value.is_exact() && value == 1) return guess;
  }
  return Number::about(low);
}

/// By how much each level's cost exceeds the one above. Only what is itself an approximation, such
/// as log_2 3, is taken to meet an approximation.
Weight weigh(const Falling& ratio, const Number& at) {
  const Number value = ratio(at);
  if (!value.is_exact() && std::abs(value.approximation() - 1) < 1e-16L) {
    return at.is_exact() ? Weight::unclear : Weight::neither;
  }
  if (value == 1) return Weight::neither;
  return value > 1 ? Weight::leaves : Weight::root;
}

/// The order of the sum of f(i)/i up to n, for f = (log n)^logs (log log n)^log_logs.
std::optional<Order> summed(Order order) {
  if (order.logs == -1 && order.log_logs != 0) return {};
  if (order.logs < -1) return Order{order.base, order.power};
  order.logs += 1;
  if (order.logs == 0) order.log_logs = 1;
  return order;
}

/// A number in a formula: itself, or a letter that `where` explains.
Expression lettered(const Number& number, std::string_view letter, std::string& where) {
  if (number.is_exact()) return number;
  where += fmt::format("{}{} ≈ {:.5g}", where.empty() ? "" : ", ", letter, number.approximation());
  return Expression::named(letter);
}

Finding finding_for(Order order, std::string_view variable, std::string reason) {
  const Expression n = Expression::named(variable);
  Finding finding{.reason = std::move(reason)};
  const Expression power =
      order.power.is_exact()
          ? 1
          : power_of(n, lettered(std::exchange(order.power, 0), "p", finding.where));
  const bool is_golden =
      std::abs(order.base.approximation() - std::numbers::phi_v<long double>) < 1e-16L;
  const Expression exponential =
      power_of(lettered(std::exchange(order.base, 1), is_golden ? "φ" : "r", finding.where), n);
  const Expression rest = expression_of(order, variable);
  const bool is_fraction = rest.kind == Expression::Kind::quotient;
  finding.order = power * (is_fraction ? rest.parts[0] : rest) * exponential /
                  (is_fraction ? rest.parts[1] : 1);
  return finding;
}

std::string dividing_reason(const Shrinking& shrinking, const Number& exponent, Weight weight,
                            std::string_view variable) {
  constexpr std::array<std::string_view, 3> outcomes = {
      "The cost grows more slowly than {0}^p, so the leaves give the total.",
      "The cost has the same power of {0}, so every level counts.",
      "The cost grows faster than {0}^p, so the root gives the total."};
  const std::string outcome =
      fmt::format(fmt::runtime(outcomes[static_cast<int>(weight)]), variable);
  const std::string value = exponent.is_exact() ? "= " + exponent.text()
                                                : fmt::format("≈ {:.5g}", exponent.approximation());
  const auto& [divisor, calls] = *shrinking.weights.begin();
  if (shrinking.weights.size() == 1 && shrinking.is_plain && calls >= 1) {
    return fmt::format("By the master theorem, case {}: a = {} and b = {}, so p = log_b a {}. {}",
                       static_cast<int>(weight) + 1, calls.text(), divisor.text(), value, outcome);
  }
  Expression sum = 0;
  for (const auto& [by, times] : shrinking.weights)
    sum = sum + Expression(times) * power_of(1 / by, Expression::named("p"));
  return fmt::format("By Akra–Bazzi: {} = 1 when p {}. {}", formula_of(sum), value, outcome);
}

constexpr std::string_view too_close = "the cost is too close to the border between two cases";

}  // namespace

Finding by_dividing(const Shrinking& shrinking, const std::optional<Order>& cost,
                    std::string_view variable) {
  const Falling ratio = [&](const Number& power) {
    Number sum;
    for (const auto& [divisor, calls] : shrinking.weights) sum += calls / divisor.to_the(power);
    return sum;
  };
  const bool is_single = shrinking.weights.size() == 1;
  const auto& [divisor, calls] = *shrinking.weights.begin();
  const Number exponent = is_single ? calls.logarithm(divisor) : where_one(ratio, -100, 100);
  if (!is_single && std::abs(exponent.approximation()) > 99)
    return {.reason = "its exponent is too large"};
  Weight weight = !cost || cost->base < 1 ? Weight::leaves : Weight::root;
  if (cost && cost->base == 1) weight = weigh(ratio, cost->power);
  if (cost && cost->base > 1 && !is_single)
    return {.reason = "Akra–Bazzi needs a cost that grows no faster than a polynomial"};

  std::optional<Order> order = weight == Weight::leaves ? Order{.power = exponent} : cost;
  if (weight == Weight::neither) order = summed(*order);
  if (weight == Weight::unclear || !order) return {.reason = std::string(too_close)};
  const std::string reason = dividing_reason(shrinking, exponent, weight, variable);
  if (!is_single || exponent.is_exact() || weight == Weight::root)
    return finding_for(*order, variable, reason);
  order->power = 0;
  return {power_of(Expression::named(variable), logarithm_of(calls, divisor)) *
              expression_of(*order, variable),
          reason};
}

Finding by_subtracting(const Shrinking& shrinking, const std::optional<Order>& cost,
                       std::string_view variable) {
  const Falling ratio = [&](const Number& base) {
    Number sum;
    for (const auto& [step, calls] : shrinking.weights) sum += calls / base.to_the(step);
    return sum;
  };
  const bool is_single = shrinking.weights.size() == 1;
  const auto& [step, calls] = *shrinking.weights.begin();
  const Number root =
      is_single ? calls.to_the(1 / step) : where_one(ratio, 0, 1 + ratio(1).approximation());
  const Weight weight = cost ? weigh(ratio, cost->base) : Weight::leaves;
  const std::string roots = fmt::format(
      "By the roots of {}: the largest is r {}.", characteristic_equation(shrinking),
      root.is_exact() ? "= " + root.text() : fmt::format("≈ {:.5g}", root.approximation()));
  if (weight == Weight::root) {
    return finding_for(
        *cost, variable,
        fmt::format("{} The cost outgrows r^{}, so it gives the total.", roots, variable));
  }
  if (weight == Weight::leaves) {
    const std::string reason =
        cost ? fmt::format("{} The cost grows more slowly than r^{}.", roots, variable) : roots;
    if (!is_single || root.is_exact()) return finding_for({.base = root}, variable, reason);
    return {power_of(calls, Expression::named(variable) / step), reason};
  }
  std::optional<Order> order = cost;
  order->power += 1;
  if (order->power < 0)
    order = Order{cost->base};
  else if (order->power == 0)
    order = summed(*order);
  if (weight == Weight::unclear || !order) return {.reason = std::string(too_close)};
  return finding_for(
      *order, variable,
      fmt::format("{} The cost has the same base as r^{}, so the costs of all the levels add up.",
                  roots, variable));
}

std::string characteristic_equation(const Shrinking& shrinking) {
  const Expression x = Expression::named("x");
  const Number& degree = shrinking.weights.rbegin()->first;
  Expression sum = 0;
  for (const auto& [step, weight] : shrinking.weights)
    sum = sum + Expression(weight) * power_of(x, degree - step);
  return formula_of(power_of(x, degree)) + " = " + formula_of(sum);
}

}  // namespace unfold::recurrence
