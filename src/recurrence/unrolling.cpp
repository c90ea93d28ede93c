#include "unfold/recurrence/unrolling.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/recurrence/growth.hpp"
#include "unfold/recurrence/series.hpp"
#include "unfold/recurrence/shrinking.hpp"

namespace unfold::recurrence {
namespace {

/// What one call becomes.
struct Rewriting {
  Groups calls;
  Expression cost;
};

using Rule = std::function<Rewriting(const Expression& size)>;

Rule rule_in_letters(const Recurrence& recurrence) {
  return [&](const Expression& size) {
    Rewriting rewriting{.cost = cost_at(recurrence, size)};
    for (const Term& term : recurrence.terms) {
      const Expression times = substituted(term.coefficient, recurrence.variable, size);
      rewriting.calls.push_back(
          {simplified(times, recurrence.variable), size_after(recurrence, term, size)});
    }
    return rewriting;
  };
}

Groups next_groups(const Groups& groups, const Rule& rule, std::string_view variable) {
  constexpr std::size_t most_groups = 200;
  Groups next;
  std::map<std::string, std::size_t> places;
  for (const Group& group : groups) {
    for (const auto& [times, size] : rule(group.size).calls) {
      const auto [place, is_new] = places.try_emplace(formula_of(size), next.size());
      if (is_new) next.push_back({0, size});
      next[place->second].times =
          simplified(next[place->second].times + group.times * times, variable);
    }
  }
  if (next.size() > most_groups)
    fail("a level has calls of more than {} sizes, which is too many to write out", most_groups);
  return next;
}

Expression sum_of_calls(const Recurrence& recurrence, const Groups& groups) {
  Expression sum = 0;
  for (const auto& [times, size] : groups) sum = sum + times * recurrence.call(size);
  return sum;
}

Expression sum_of_costs(const Groups& groups, const Rule& rule) {
  Expression sum = 0;
  for (const auto& [times, size] : groups) sum = sum + times * rule(size).cost;
  return sum;
}

/// By which the cost of each level is that of the one above, if there is such a number.
std::optional<Number> common_ratio(const Recurrence& recurrence) {
  std::optional<Number> ratio;
  for (const int level : {1, 2}) {
    const Expression sum = sum_of_costs(groups_at(recurrence, level), rule_in_letters(recurrence));
    const auto series = series_of(sum, recurrence.variable);
    const auto first = series_of(recurrence.cost, recurrence.variable);
    if (!series || !first || series->terms.empty() || first->terms.empty()) return {};
    const Number factor = series->terms[0].factor / first->terms[0].factor;
    const auto rest = series_of(sum - Expression(factor) * recurrence.cost, recurrence.variable);
    if (!factor.is_exact() || !rest || !rest->terms.empty() || (ratio && *ratio * *ratio != factor))
      return {};
    ratio = ratio.value_or(factor);
  }
  return ratio;
}

/// Lines that each start with a sign under the first one's.
class Chain {
 public:
  explicit Chain(const Expression& subject) : head_(formula_of(subject)) {}

  void add(std::string_view rest) {
    lines_.push_back((lines_.empty() ? head_ : std::string(display_width(head_), ' ')) + " " +
                     std::string(rest));
  }
  void equate(const Expression& expression) {
    const auto is_rough = [](const Expression& part) {
      return part.kind == Kind::number && !part.value.is_exact();
    };
    const std::string text =
        (expression.find(is_rough) != nullptr ? "≈ " : "= ") + formula_of(expression);
    if (lines_.empty() || !lines_.back().ends_with(text)) add(text);
  }

  /// Returns the calls that are left. Where they are few, each is first shown with its rule put in.
  Groups unroll(const Recurrence& recurrence, Groups groups, const Rule& rule, int levels,
                const std::function<Expression(const Groups&, int)>& sum_of_level) {
    for (int level = 0; level < levels && !groups.empty(); ++level) {
      Expression put_in = 0;
      for (const auto& [times, size] : groups) {
        const auto [calls, cost] = rule(size);
        const Expression inside = sum_of_calls(recurrence, calls) + cost;
        put_in =
            put_in + (calls.empty() && !times.is(1) ? Expression(Kind::product, {times, inside})
                                                    : times * inside);
      }
      if (level > 0 && groups.size() <= 2) equate(put_in + costs_);
      costs_ = simplified(costs_ + sum_of_level(groups, level), recurrence.variable);
      groups = next_groups(groups, rule, recurrence.variable);
      equate(sum_of_calls(recurrence, groups) + costs_);
    }
    return groups;
  }

  std::vector<std::string> lines() && { return std::move(lines_); }

 private:
  std::string head_;
  Expression costs_;
  std::vector<std::string> lines_;
};

/// After i steps and after the last, for a recurrence whose levels each have calls of one size.
void add_pattern(const Recurrence& recurrence, Chain& chain) {
  const Shrinking shrinking = shrinking_of(recurrence);
  if (shrinking.weights.size() != 1 || !shrinking.is_plain) return;
  const Expression amount = shrinking.weights.begin()->first;
  const Expression calls = shrinking.weights.begin()->second;
  const auto size_at = [&](const Expression& level) {
    return shrinking.way == Shrinking::Way::dividing ? recurrence.n() / power_of(amount, level)
                                                     : recurrence.n() - amount * level;
  };
  const Expression i = Expression::named(recurrence.variable == "i" ? "j" : "i");
  const Expression dots = Expression::named("⋯");
  const Expression& cost = recurrence.cost;
  Expression costs = 0;
  if (const auto ratio = common_ratio(recurrence)) {
    costs = *ratio == 1
                ? i * cost
                : (Expression(Kind::sum, {1, *ratio}) + dots + power_of(*ratio, i - 1)) * cost;
  } else if (!cost.is(0)) {
    costs = cost + dots +
            power_of(calls, i - 1) * substituted(cost, recurrence.variable, size_at(i - 1));
  }
  chain.equate(power_of(calls, i) * recurrence.call(size_at(i)) + costs);
  if (calls.value < 0) return;
  const Expression leaves =
      leaf_count(recurrence, shrinking) * recurrence.call(recurrence.highest_base().at);
  chain.add(fmt::format("= {}, where {} = {}", formula_of(leaves + costs), i.name,
                        formula_of(height_by(recurrence, shrinking.way, amount.value))));
}

}  // namespace

Expression size_after(const Recurrence& recurrence, const Term& term, const Expression& size) {
  return simplified(substituted(without_rounding(term.size), recurrence.variable, size),
                    recurrence.variable);
}

Groups groups_at(const Recurrence& recurrence, int level) {
  Groups groups = {{1, recurrence.n()}};
  for (; level > 0; --level)
    groups = next_groups(groups, rule_in_letters(recurrence), recurrence.variable);
  return groups;
}

// c(n/4)^2 shows where it came from, and cn^2/16 does not.
Expression cost_at(const Recurrence& recurrence, const Expression& size) {
  const Expression cost = substituted(recurrence.cost, recurrence.variable, size);
  const bool is_linear = cost.find(Kind::power) == nullptr && cost.find(Kind::logarithm) == nullptr;
  return is_linear ? simplified(cost, recurrence.variable) : cost;
}

Expression level_sum(const Recurrence& recurrence, int level) {
  const auto ratio = common_ratio(recurrence);
  if (!ratio)
    return simplified(sum_of_costs(groups_at(recurrence, level), rule_in_letters(recurrence)),
                      recurrence.variable);
  if (ratio->is_whole())
    return simplified(Expression(ratio->to_the(level)) * recurrence.cost, recurrence.variable);
  return power_of(*ratio, level) * recurrence.cost;
}

std::vector<std::string> unrolled(const Recurrence& recurrence, int levels) {
  Chain chain(recurrence.call(recurrence.n()));
  chain.unroll(recurrence, groups_at(recurrence, 0), rule_in_letters(recurrence), levels,
               [&](const Groups& /*groups*/, int level) { return level_sum(recurrence, level); });
  chain.add("⋮");
  add_pattern(recurrence, chain);
  if (const auto order = growth_of(recurrence).order) chain.add("= " + *order);
  return std::move(chain).lines();
}

std::vector<std::string> unrolled(const Recurrence& recurrence, const Solution& solution,
                                  const Subproblem& top, int levels) {
  const Rule rule = [&](const Expression& size) {
    const Subproblem& subproblem = solution.subproblems().at(size.value);
    Rewriting rewriting{.cost = subproblem.cost};
    for (const auto& [callee, coefficient] : subproblem.branches)
      rewriting.calls.push_back({coefficient, callee->n});
    return rewriting;
  };
  Chain chain(recurrence.call(top.n));
  const Groups left =
      chain.unroll(recurrence, {{1, top.n}}, rule, levels,
                   [&](const Groups& groups, int /*level*/) { return sum_of_costs(groups, rule); });
  if (!left.empty()) chain.add("⋮");
  chain.equate(top.value);
  return std::move(chain).lines();
}

}  // namespace unfold::recurrence
