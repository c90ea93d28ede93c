#pragma once

#include "unfold/recurrence/expression.hpp"

namespace unfold::recurrence {

/// `3T(n/4)`
struct Term {
  Expression coefficient;
  Expression size;        ///< as it was written
  Expression whole_size;  ///< with each division rounded down
  std::size_t place;
};

struct BaseCase {
  Number at;
  bool and_below;
  Expression value;
  int line = 0;  ///< 0 if it is assumed
};

/// T(n) = the sum of the terms + the cost, wherever no base case holds.
struct Recurrence {
  std::string text;  ///< as it was written
  std::string name;
  std::string variable;
  std::vector<Term> terms;
  Expression cost;               ///< with Θ(n), O(n) and Ω(n) as cn
  Expression least_cost;         ///< with O(n) as 0
  bool has_upper_bound = false;  ///< O
  bool has_lower_bound = false;  ///< Ω
  std::vector<BaseCase> bases;   ///< the first that holds counts

  std::vector<std::string> lines;  ///< a formula for each equation
  int line = 0;                    ///< of the rule itself, from 1
  std::vector<std::string> assumptions;

  /// Null if the rule holds there.
  const BaseCase* base_at(const Number& n) const;
  const BaseCase& highest_base() const;
  /// Of one of its expressions, with each unknown constant as 1.
  Number value_of(const Expression& expression, const Number& n) const;
  /// The n of the call that the term makes. Refuses one that is no smaller.
  Number size_of(const Term& term, const Number& n) const;

  Expression n() const { return Expression::named(variable); }
  Expression call(const Expression& size) const { return {Expression::Kind::call, {size}, name}; }
  /// "T(n) = 1 for n ≤ 1"
  std::string formula(const BaseCase& base) const;
};

/// Reads `T(n) = 2T(n/2) + n, T(1) = 1`. Refuses, with the place and the reason, what cannot be
/// read or does not shrink.
Recurrence read_recurrence(std::string_view text);

Expression without_rounding(const Expression& expression);

}  // namespace unfold::recurrence
