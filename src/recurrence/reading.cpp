// What a recurrence's equations mean, and whether it can be followed.
#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/recurrence/equations.hpp"
#include "unfold/recurrence/recurrence.hpp"
#include "unfold/recurrence/series.hpp"

namespace unfold::recurrence {
namespace {

/// Rounds down each division of the variable that is not already inside a floor or a ceiling.
Expression rounded_down(Expression size, std::string_view variable) {
  if (size.kind == Kind::floor || size.kind == Kind::ceiling) return size;
  for (Expression& part : size.parts) part = rounded_down(std::move(part), variable);
  return size.kind == Kind::quotient && size.uses(variable) ? Expression(Kind::floor, {size})
                                                            : size;
}

class RecurrenceReader {
 public:
  RecurrenceReader(std::string_view text, const Vocabulary& vocabulary)
      : parser_(text, vocabulary),
        found_{.text = std::string(text),
               .name = vocabulary.function,
               .variable = vocabulary.variables[0]} {}

  Recurrence read() && {
    for (const Equation& equation : read_equations(parser_, found_.variable)) add(equation);
    if (found_.terms.empty()) {
      parser_.refuse(
          0, fmt::format("{0} never calls itself, as it would in '{0}({1}) = 2{0}({1}/2) + {1}'",
                         found_.name, found_.variable));
    }
    found_.least_cost = without_bounds(found_.cost, 0);
    found_.cost = without_bounds(found_.cost, constant_);
    complete_bases();
    for (const Term& term : found_.terms) check_shrinking(term);
    return std::move(found_);
  }

 private:
  void add(const Equation& equation) {
    const auto& [left, right, condition] = equation;
    const bool is_general = left.kind == Kind::call && left.parts[0].kind == Kind::name &&
                            left.parts[0].name == found_.variable;
    const bool is_particular = left.kind == Kind::call && left.parts[0].kind == Kind::number &&
                               left.parts[0].value.is_whole();
    if (!is_general && !is_particular) {
      parser_.refuse(left.place, fmt::format("the left side must be like {0}({1}) or {0}(1)",
                                             found_.name, found_.variable));
    }
    if (const Expression* length = right.find(Kind::length))
      parser_.refuse(length->place, "only a program's values have a length");
    note_notation(right);
    if (is_particular) return add_base({left.parts[0].value, false, right}, left.place);
    if (condition && condition->holds != Condition::Holds::above) {
      return add_base({condition->limit, condition->holds == Condition::Holds::up_to, right},
                      left.place);
    }
    if (found_.line > 0)
      parser_.refuse(left.place,
                     "there is a second rule; a base case needs a condition such as 'for n <= 1'");
    start_ = condition;
    collect(right, 1);
    found_.lines.push_back(formula_of(left) + " = " + formula_of(right));
    found_.line = static_cast<int>(found_.lines.size());
  }

  void add_base(BaseCase base, std::size_t place) {
    if (const Expression* call = base.value.find(Kind::call))
      parser_.refuse(call->place, "a base case must make no call");
    if (!base.and_below && found_.base_at(base.at) != nullptr)
      parser_.refuse(place, "this value is given twice");
    found_.lines.push_back(found_.formula(base));
    base.line = static_cast<int>(found_.lines.size());
    base.value = without_bounds(base.value, constant_);
    found_.bases.push_back(std::move(base));
  }

  /// Parts `factor` times the expression into terms and cost.
  void collect(const Expression& expression, const Expression& factor) {
    const Expression* call = expression.find(Kind::call);
    if (call == nullptr) {
      found_.cost = found_.cost + factor * expression;
      return;
    }
    const std::vector<Expression>& parts = expression.parts;
    const auto is_plain = [&](std::size_t part) { return parts[part].find(Kind::call) == nullptr; };
    const Kind kind = expression.kind;
    if (kind == Kind::call && is_plain(0)) return add_term(factor, expression);
    if (kind == Kind::negation) return collect(parts[0], -factor);
    if (kind == Kind::product && is_plain(0)) return collect(parts[1], factor * parts[0]);
    if (kind == Kind::product && is_plain(1)) return collect(parts[0], factor * parts[1]);
    if (kind == Kind::quotient && is_plain(1)) return collect(parts[0], factor / parts[1]);
    if (kind != Kind::sum && kind != Kind::difference) {
      parser_.refuse(call->place, "calls may only be added up, each times a number");
    }
    collect(parts[0], factor);
    collect(parts[1], kind == Kind::sum ? factor : -factor);
  }

  void add_term(const Expression& coefficient, const Expression& call) {
    const auto is_vague = [&](const Expression& part) {
      return part.kind == Kind::bound || (part.kind == Kind::name && part.name != found_.variable);
    };
    const Expression& size = call.parts[0];
    for (const Expression* vague : {coefficient.find(is_vague), size.find(is_vague)}) {
      if (vague != nullptr) refuse_unknown(*vague);
    }
    found_.terms.push_back(
        {coefficient, size, {Kind::floor, {rounded_down(size, found_.variable)}}, call.place});
  }

  [[noreturn]] void refuse_unknown(const Expression& part) const {
    parser_.refuse(
        part.place,
        part.kind == Kind::name
            ? fmt::format("{0} needs a value here; add one, as in ', {0} = 2'", part.name)
            : "a bound may stand only in the cost");
  }

  /// Refuses a constant that would change the growth, and states how the rest is understood.
  void note_notation(const Expression& expression) {
    const auto is_constant = [&](const Expression& part) {
      return part.kind == Kind::name && part.name != found_.variable;
    };
    const auto& parts = expression.parts;
    if (expression.kind == Kind::power || expression.kind == Kind::logarithm) {
      if (const Expression* constant = parts[1].find(is_constant)) refuse_unknown(*constant);
      const Expression* base =
          parts[1].uses(found_.variable) ? parts[0].find(is_constant) : nullptr;
      if (base != nullptr) refuse_unknown(*base);
    }
    if (expression.kind == Kind::bound) {
      found_.has_upper_bound |= expression.name == "O";
      found_.has_lower_bound |= expression.name == "Ω";
      assume(formula_of(expression) + " is " + formula_of(constant_ * parts[0]));
    }
    if (expression.kind == Kind::logarithm && expression.name == "log") assume("log has base 2");
    for (const Expression& part : parts) note_notation(part);
  }

  void assume(const std::string& assumption) {
    if (!std::ranges::contains(found_.assumptions, assumption))
      found_.assumptions.push_back(assumption);
  }

  Expression without_bounds(const Expression& expression, const Expression& upper_factor) const {
    return rewritten(expression, [&](Expression part) {
      return part.kind == Kind::bound
                 ? (part.name == "O" ? upper_factor : constant_) * part.parts[0]
                 : std::move(part);
    });
  }

  /// Below the base cases that are given, the lowest of them goes on.
  void complete_bases() {
    std::vector<BaseCase>& bases = found_.bases;
    if (bases.empty()) {
      bases.push_back({start_ ? start_->limit : 1, true, 1});
      found_.assumptions.insert(found_.assumptions.begin(), found_.formula(bases[0]));
    } else if (std::ranges::none_of(bases, &BaseCase::and_below)) {
      const BaseCase lowest = std::ranges::min(bases, {}, &BaseCase::at);
      bases.push_back({lowest.at - 1, true, lowest.value});
    }
    if (start_ && found_.base_at(start_->limit) == nullptr) {
      parser_.refuse(start_->place, fmt::format("this leaves {}({}) without a value", found_.name,
                                                start_->limit.text()));
    }
  }

  /// For large n by its form, and for small n by trial. The largest n that fails is told, so that
  /// one base case mends it.
  void check_shrinking(const Term& term) const {
    constexpr int trials = 1000;
    const auto growth = series_of(without_rounding(term.size) - found_.n(), found_.variable);
    const bool is_rounded = term.whole_size.parts[0].find(Kind::floor) != nullptr;
    if (growth && (growth->terms.empty() ? !is_rounded : growth->terms[0].factor > 0)) {
      parser_.refuse(term.place, fmt::format("it does not shrink, as {} is not less than {}",
                                             formula_of(term.size), found_.variable));
    }
    for (int step = trials; step > 0; --step) found_.size_of(term, found_.highest_base().at + step);
  }

  const Expression constant_ = Expression::named("c");
  Parser parser_;
  Recurrence found_;
  std::optional<Condition> start_;  ///< of the rule
};

}  // namespace

Recurrence read_recurrence(std::string_view text) {
  return RecurrenceReader(text, vocabulary_of(text)).read();
}

}  // namespace unfold::recurrence
