#include "unfold/recurrence/recurrence.hpp"

#include <algorithm>

#include "unfold/recurrence/tokens.hpp"

namespace unfold::recurrence {

const BaseCase* Recurrence::base_at(const Number& n) const {
  const auto found = std::ranges::find_if(
      bases, [&](const BaseCase& base) { return base.and_below ? n <= base.at : n == base.at; });
  return found == bases.end() ? nullptr : &*found;
}

const BaseCase& Recurrence::highest_base() const {
  return *std::ranges::max_element(bases, {}, &BaseCase::at);
}

Number Recurrence::value_of(const Expression& expression, const Number& n) const {
  return evaluate(expression,
                  [&](const Expression& part) { return part.name == variable ? n : 1; });
}

Number Recurrence::size_of(const Term& term, const Number& n) const {
  Number size = value_of(term.whole_size, n);
  if (size.is_whole() && size < n) return size;
  const std::string reason =
      size.is_whole()
          ? fmt::format(
                "it does not shrink, as {0}({1}) calls {0}({2}); add a base case such as '{3}'",
                name, n.text(), size.text(), formula({n, true, 1}))
          : fmt::format("the size cannot be rounded exactly when {} is {}", variable, n.text());
  refuse_at("the recurrence", text, term.place, reason);
}

std::string Recurrence::formula(const BaseCase& base) const {
  const std::string value = formula_of(base.value);
  return base.and_below
             ? fmt::format("{0}({1}) = {2} for {1} ≤ {3}", name, variable, value, base.at.text())
             : fmt::format("{}({}) = {}", name, base.at.text(), value);
}

Expression without_rounding(const Expression& expression) {
  return rewritten(expression, [](Expression part) {
    const bool rounds =
        part.kind == Expression::Kind::floor || part.kind == Expression::Kind::ceiling;
    return rounds ? Expression(std::move(part.parts[0])) : std::move(part);
  });
}

}  // namespace unfold::recurrence
