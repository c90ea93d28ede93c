// An expression's value, kept exact wherever a textbook's identities allow.
#include <algorithm>

#include "unfold/recurrence/expression.hpp"

namespace unfold::recurrence {

namespace {

Number power_value(const Expression& base, const Expression& exponent, const Lookup& lookup) {
  const Number below = evaluate(base, lookup);
  const Number above = evaluate(exponent, lookup);
  if (!below.is_exact() && base.kind == Kind::power && evaluate(base.parts[0], lookup) > 0) {
    return power_value(base.parts[0], base.parts[1] * exponent, lookup);
  }
  // x^(log y) is y^(log x).
  if (!above.is_exact() && exponent.kind == Kind::logarithm && below > 0) {
    return evaluate(exponent.parts[0], lookup)
        .to_the(below.logarithm(evaluate(exponent.parts[1], lookup)));
  }
  return below.to_the(above);
}

/// Of an irrational root or logarithm, which may lie too near a whole number to approximate.
std::optional<Number> exact_floor(const Expression& operand, const Number& value,
                                  const Lookup& lookup) {
  constexpr int highest_degree = 12;
  if (operand.kind != Kind::power && operand.kind != Kind::logarithm) return {};
  const Number first = evaluate(operand.parts[0], lookup);
  const Number second = evaluate(operand.parts[1], lookup);
  if (!first.is_exact() || !second.is_exact() || second <= 0) return {};
  if (operand.kind == Kind::power) {
    if (second.denominator() > highest_degree) return {};
    return first.to_the(second.numerator())
        .floor_of_root(static_cast<int>(second.denominator().word()));
  }
  const Number nearest = (value + Number(1) / 2).floor();
  if (second < 1 || !nearest.is_exact()) return {};
  return second.to_the(nearest) <= first ? nearest : nearest - 1;
}

Number rounded_value(const Expression& operand, bool upwards, const Lookup& lookup) {
  const Number value = evaluate(operand, lookup);
  if (const auto below = value.is_exact() ? std::nullopt : exact_floor(operand, value, lookup)) {
    return *below + (upwards ? 1 : 0);
  }
  return upwards ? -(-value).floor() : value.floor();
}

}  // namespace

Number evaluate(const Expression& expression, const Lookup& lookup) {
  const std::vector<Expression>& parts = expression.parts;
  const auto part = [&](std::size_t index) { return evaluate(parts[index], lookup); };
  switch (expression.kind) {
    case Kind::number: return expression.value;
    case Kind::negation: return -part(0);
    case Kind::sum: return part(0) + part(1);
    case Kind::difference: return part(0) - part(1);
    case Kind::product: return part(0) * part(1);
    case Kind::quotient: return part(0) / part(1);
    case Kind::power: return power_value(parts[0], parts[1], lookup);
    case Kind::logarithm: return part(0).logarithm(part(1));
    case Kind::floor: return rounded_value(parts[0], false, lookup);
    case Kind::ceiling: return rounded_value(parts[0], true, lookup);
    case Kind::least: return std::min(part(0), part(1));
    case Kind::greatest: return std::max(part(0), part(1));
    default: return lookup(expression);
  }
}

}  // namespace unfold::recurrence
