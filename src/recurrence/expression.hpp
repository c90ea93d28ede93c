#pragma once

#include <functional>
#include <vector>

#include "unfold/core/number.hpp"

namespace unfold::recurrence {

/// A formula, as it was written.
struct Expression {
  enum class Kind : std::uint8_t {
    number,
    name,
    call,    ///< of the recurrence itself
    bound,   ///< Θ, O or Ω, which is its name
    length,  ///< of the list or text that its part names
    negation,
    sum,
    difference,
    product,
    quotient,
    power,
    logarithm,  ///< of its first part, to the base of its second; named if that is understood
    floor,
    ceiling,
    least,
    greatest,
  };

  Expression(Number number = 0) : value(std::move(number)) {}
  Expression(int number) : value(number) {}
  Expression(Kind of_kind, std::vector<Expression> of_parts, std::string called = {})
      : kind(of_kind), name(std::move(called)), parts(std::move(of_parts)) {}
  static Expression named(std::string_view name) { return {Kind::name, {}, std::string(name)}; }

  bool is(const Number& number) const { return kind == Kind::number && value == number; }
  /// The first of it and its parts, at any depth, that passes the test; or null.
  const Expression* find(const std::function<bool(const Expression&)>& test) const;
  const Expression* find(Kind wanted) const;
  bool uses(std::string_view wanted) const;

  Kind kind = Kind::number;
  Number value;
  std::string name;
  std::vector<Expression> parts;
  std::size_t place = 0;  ///< the byte at which it starts
};

using Kind = Expression::Kind;

/// These leave out what has no effect, such as a factor of 1, and work out what is only numbers.
Expression operator+(const Expression& left, const Expression& right);
Expression operator-(const Expression& operand);
Expression operator-(const Expression& left, const Expression& right);
Expression operator*(const Expression& left, const Expression& right);
Expression operator/(const Expression& left, const Expression& right);
/// This leaves out an exponent of 0 or 1, and works out nothing.
Expression power_of(const Expression& base, const Expression& exponent);
/// With no base it is `log`, whose base is 2.
Expression logarithm_of(const Expression& operand, const std::optional<Number>& base = {});

/// With each part, from the innermost out, replaced by what `change` makes of it.
Expression rewritten(Expression expression, const std::function<Expression(Expression)>& change);
Expression substituted(const Expression& expression, std::string_view name,
                       const Expression& value);

/// `3c(n/4)^2 + log_2 n`: a formula, as views/text/formula.hpp describes them.
std::string formula_of(const Expression& expression);

/// Gives the value of a name, or of a length.
using Lookup = std::function<Number(const Expression&)>;
/// It must hold no call and no bound.
Number evaluate(const Expression& expression, const Lookup& lookup);

}  // namespace unfold::recurrence
