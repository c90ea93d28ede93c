#include "unfold/recurrence/series.hpp"

#include <algorithm>

#include "unfold/core/unicode.hpp"

namespace unfold::recurrence {
namespace {

using Expansion = std::optional<Series>;

constexpr std::size_t most_terms = 40;

Series constant_series(const Number& number) {
  if (number == 0) return {};
  return {{{number, {}, {}}}};
}

std::optional<Number> number_in(const Series& series) {
  if (series.terms.empty()) return 0;
  const Monomial& first = series.terms[0];
  const bool is_number = series.is_whole && series.terms.size() == 1 && first.order == Order{} &&
                         first.constants.empty();
  return is_number ? std::optional(first.factor) : std::nullopt;
}

/// The one term that outgrows the rest.
const Monomial* leader_of(const Series& series) {
  const auto& terms = series.terms;
  return terms.empty() || (terms.size() > 1 && terms[1].order == terms[0].order) ? nullptr
                                                                                 : terms.data();
}

/// Sorts the terms, and joins those that are alike.
Expansion collected(std::vector<Monomial> terms, bool is_whole) {
  if (terms.empty()) return Series{};
  std::ranges::sort(terms, [](const Monomial& one, const Monomial& other) {
    return one.order != other.order ? one.order > other.order : one.constants < other.constants;
  });
  Series series{.is_whole = is_whole};
  for (const Monomial& term : terms) {
    if (!is_whole && term.order != terms[0].order) break;
    Monomial* last = series.terms.empty() ? nullptr : &series.terms.back();
    if (last == nullptr || last->order != term.order || last->constants != term.constants) {
      series.terms.push_back(term);
      continue;
    }
    last->factor += term.factor;
    // Whether approximations cancel cannot be told.
    const Number share = last->factor / term.factor;
    if (!share.is_exact() && share * share < Number::about(1e-20L)) return {};
    if (last->factor == 0) series.terms.pop_back();
  }
  if ((!is_whole && series.terms.empty()) || series.terms.size() > most_terms) return {};
  return series;
}

Expansion added(Series left, const Series& right) {
  left.terms.append_range(right.terms);
  return collected(left.terms, left.is_whole && right.is_whole);
}

Expansion multiplied(const Series& left, const Series& right) {
  std::vector<Monomial> terms;
  for (const auto& [factor, order, constants] : left.terms) {
    for (Monomial term : right.terms) {
      const auto [base, power, logs, log_logs] = term.order;
      term.factor = factor * term.factor;
      term.order = {order.base * base, order.power + power, order.logs + logs,
                    order.log_logs + log_logs};
      term.constants.append_range(constants);
      std::ranges::sort(term.constants);
      terms.push_back(std::move(term));
    }
  }
  return collected(terms, left.is_whole && right.is_whole);
}

Expansion raised_series(const Series& base, const Number& exponent) {
  constexpr int most_multiplied = 8;
  if (exponent.is_whole() && exponent >= 0 && exponent <= most_multiplied) {
    if (exponent == 0) return constant_series(1);
    const Expansion less = raised_series(base, exponent - 1);
    return less ? multiplied(*less, base) : less;
  }
  const Monomial* leader = leader_of(base);
  if (leader == nullptr || leader->factor < 0) return {};
  const auto& [factor, order, constants] = *leader;
  // A power of an unknown constant is another one.
  return Series{{{factor.to_the(exponent),
                  {order.base.to_the(exponent), order.power * exponent, order.logs * exponent,
                   order.log_logs * exponent},
                  constants}},
                base.is_whole && base.terms.size() == 1 && constants.empty()};
}

Expansion exponential_series(const Number& base, const Series& exponent) {
  if (!exponent.is_whole || base <= 0) return {};
  Monomial result{1, {}, {}};
  for (const auto& [factor, order, constants] : exponent.terms) {
    if (!constants.empty()) return {};
    if (order == Order{}) {
      result.factor = base.to_the(factor);
    } else if (order == Order{.power = 1}) {
      result.order.base = base.to_the(factor);
    } else if (order == Order{.logs = 1}) {
      result.order.power = factor * base.logarithm(2);
    } else {
      return {};
    }
  }
  return Series{{result}};
}

Expansion logarithm_series(const Series& operand, const Number& base) {
  const Monomial* leader = leader_of(operand);
  if (leader == nullptr || leader->factor < 0 || leader->order.log_logs != 0) return {};
  const auto& [factor, order, constants] = *leader;
  const bool is_whole = operand.is_whole && operand.terms.size() == 1 && constants.empty();
  if (!is_whole && order == Order{}) return {};
  const Number unit = Number(2).logarithm(base);
  std::vector<Monomial> terms = {{order.base.logarithm(base), {.power = 1}, {}},
                                 {order.power * unit, {.logs = 1}, {}},
                                 {order.logs * unit, {.log_logs = 1}, {}},
                                 {factor.logarithm(base), {}, {}}};
  std::erase_if(terms, [](const Monomial& term) { return term.factor == 0; });
  return collected(terms, is_whole);
}

Expansion combined(Kind kind, const Series& left, const Series& right) {
  const auto number = number_in(right);
  switch (kind) {
    case Kind::sum: return added(left, right);
    case Kind::difference:
      return added(left, multiplied(constant_series(-1), right).value_or(Series{}));
    case Kind::product: return multiplied(left, right);
    case Kind::quotient: {
      const Expansion inverse = raised_series(right, -1);
      return inverse ? multiplied(left, *inverse) : inverse;
    }
    case Kind::power: {
      if (number) return raised_series(left, *number);
      const auto base = number_in(left);
      return base ? exponential_series(*base, right) : std::nullopt;
    }
    case Kind::logarithm: return number ? logarithm_series(left, *number) : std::nullopt;
    default: return {};
  }
}

}  // namespace

std::optional<Series> series_of(const Expression& expression, std::string_view variable) {
  if (expression.find(Kind::call) != nullptr) return {};
  if (expression.find(Kind::name) == nullptr) return constant_series(evaluate(expression, nullptr));
  if (expression.kind == Kind::name) {
    return Series{{expression.name == variable ? Monomial{1, {.power = 1}, {}}
                                               : Monomial{1, {}, {expression.name}}}};
  }
  const Expansion first = series_of(expression.parts[0], variable);
  if (!first) return {};
  if (expression.kind == Kind::negation) return multiplied(constant_series(-1), *first);
  if (expression.parts.size() == 1) {
    // Rounding changes only the lesser terms of what grows.
    const bool grows = !first->terms.empty() && first->terms[0].order > Order{};
    return grows ? collected(first->terms, false) : std::nullopt;
  }
  const Expansion second = series_of(expression.parts[1], variable);
  return second ? combined(expression.kind, *first, *second) : second;
}

Expression expression_of(const Order& order, std::string_view variable) {
  const Expression n = Expression::named(variable);
  Expression above = 1;
  Expression below = 1;
  for (const auto& [base, exponent] : {std::pair{n, order.power},
                                       {logarithm_of(n), order.logs},
                                       {logarithm_of(logarithm_of(n)), order.log_logs}}) {
    Expression& side = exponent < 0 ? below : above;
    side = side * power_of(base, std::max(exponent, -exponent));
  }
  return above * power_of(order.base, n) / below;
}

Expression simplified(const Expression& expression, std::string_view variable) {
  const Expansion series = series_of(expression, variable);
  if (!series || !series->is_whole) return expression;
  Expression sum = 0;
  for (const auto& [factor, order, constants] : series->terms) {
    if (!factor.is_exact() || !order.base.is_exact() || !order.power.is_exact()) return expression;
    Expression term = Number(factor.numerator());
    for (const std::string& constant : constants) term = term * Expression::named(constant);
    term = term * expression_of(order, variable) / Number(factor.denominator());
    sum = factor < 0 ? sum - term : sum + term;
  }
  return display_width(formula_of(sum)) < display_width(formula_of(expression)) ? sum : expression;
}

}  // namespace unfold::recurrence
