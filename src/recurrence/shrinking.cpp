#include "unfold/recurrence/shrinking.hpp"

#include "unfold/recurrence/series.hpp"

namespace unfold::recurrence {
namespace {

/// Of one term, with a weight of 1.
Shrinking shrinking_in(const Term& term, std::string_view variable) {
  const auto series = series_of(without_rounding(term.size), variable);
  if (!series || !series->is_whole || series->terms.empty()) return {};
  const std::vector<Monomial>& terms = series->terms;
  const Number& share = terms[0].factor;
  if (terms[0].order != Order{.power = 1} || share <= 0) return {};
  if (share < 1) {
    const bool rest_is_slight = terms.size() == 1 || terms[1].order.power < 1;
    return rest_is_slight ? Shrinking{Shrinking::Way::dividing, {{1 / share, 1}}, terms.size() == 1}
                          : Shrinking{};
  }
  const Expression& size = term.whole_size.parts[0];
  const bool is_rounded = size.find(Expression::Kind::floor) != nullptr ||
                          size.find(Expression::Kind::ceiling) != nullptr;
  if (is_rounded || terms.size() != 2 || terms[1].order != Order{} || !terms[1].factor.is_whole())
    return {};
  return {Shrinking::Way::subtracting, {{-terms[1].factor, 1}}};
}

}  // namespace

Expression height_by(const Recurrence& recurrence, Shrinking::Way way, const Number& amount) {
  const Number& stop = recurrence.highest_base().at;
  if (way == Shrinking::Way::subtracting) return (recurrence.n() - stop) / amount;
  return stop < 1 ? logarithm_of(recurrence.n(), amount) + 1
                  : logarithm_of(recurrence.n() / stop, amount);
}

Expression leaf_count(const Recurrence& recurrence, const Shrinking& shrinking) {
  const auto& [amount, calls] = *shrinking.weights.begin();
  if (shrinking.way == Shrinking::Way::subtracting)
    return power_of(calls, height_by(recurrence, shrinking.way, amount));
  const Number& stop = recurrence.highest_base().at;
  const Number exponent = calls.logarithm(amount);
  const Expression power = exponent.is_exact() ? exponent : logarithm_of(calls, amount);
  return stop < 1 ? Expression(calls) * power_of(recurrence.n(), power)
                  : power_of(recurrence.n() / stop, power);
}

Shrinking shrinking_of(const Recurrence& recurrence) {
  Shrinking all;
  for (const Term& term : recurrence.terms) {
    const Shrinking one = shrinking_in(term, recurrence.variable);
    if (one.way == Shrinking::Way::other || term.coefficient.uses(recurrence.variable) ||
        (!all.weights.empty() && all.way != one.way)) {
      return {};
    }
    all.way = one.way;
    all.is_plain = all.is_plain && one.is_plain;
    all.weights[one.weights.begin()->first] += evaluate(term.coefficient, nullptr);
  }
  std::erase_if(all.weights, [](const auto& entry) { return entry.second == 0; });
  return all.weights.empty() ? Shrinking{} : all;
}

}  // namespace unfold::recurrence
