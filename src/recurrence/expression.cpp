#include "unfold/recurrence/expression.hpp"

namespace unfold::recurrence {

const Expression* Expression::find(const std::function<bool(const Expression&)>& test) const {
  if (test(*this)) return this;
  for (const Expression& part : parts) {
    if (const Expression* found = part.find(test)) return found;
  }
  return nullptr;
}

const Expression* Expression::find(Kind wanted) const {
  return find([&](const Expression& part) { return part.kind == wanted; });
}

bool Expression::uses(std::string_view wanted) const {
  return find([&](const Expression& part) {
           return part.kind == Kind::name && part.name == wanted;
         }) != nullptr;
}

Expression operator-(const Expression& operand) {
  switch (operand.kind) {
    case Kind::number: return -operand.value;
    case Kind::negation: return operand.parts[0];
    default: return {Kind::negation, {operand}};
  }
}

Expression operator+(const Expression& left, const Expression& right) {
  if (left.kind == Kind::number && right.kind == Kind::number) return left.value + right.value;
  if (left.is(0) || right.is(0)) return left.is(0) ? right : left;
  if (right.kind == Kind::negation || (right.kind == Kind::number && right.value < 0)) {
    return {Kind::difference, {left, -right}};
  }
  return {Kind::sum, {left, right}};
}

Expression operator-(const Expression& left, const Expression& right) { return left + -right; }

Expression operator*(const Expression& left, const Expression& right) {
  if (left.kind == Kind::number && right.kind == Kind::number) return left.value * right.value;
  if (left.is(0) || right.is(1)) return left;
  if (left.is(1) || right.is(0)) return right;
  if (left.kind == Kind::number && left.value < 0) return -(-left * right);
  return {Kind::product, {left, right}};
}

Expression operator/(const Expression& left, const Expression& right) {
  if (right.is(1)) return left;
  if (left.kind == Kind::number && right.kind == Kind::number) return left.value / right.value;
  return {Kind::quotient, {left, right}};
}

Expression power_of(const Expression& base, const Expression& exponent) {
  if (exponent.is(0) || base.is(1)) return 1;
  return exponent.is(1) ? base : Expression(Kind::power, {base, exponent});
}

Expression logarithm_of(const Expression& operand, const std::optional<Number>& base) {
  return {Kind::logarithm, {operand, base.value_or(2)}, base ? "" : "log"};
}

Expression rewritten(Expression expression, const std::function<Expression(Expression)>& change) {
  for (Expression& part : expression.parts) part = rewritten(std::move(part), change);
  return change(std::move(expression));
}

Expression substituted(const Expression& expression, std::string_view name,
                       const Expression& value) {
  return rewritten(expression, [&](const Expression& part) {
    return part.kind == Kind::name && part.name == name ? value : part;
  });
}

}  // namespace unfold::recurrence
