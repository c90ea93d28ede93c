#include "unfold/recurrence/sketching.hpp"

#include "unfold/core/error.hpp"
#include "unfold/recurrence/growth.hpp"
#include "unfold/recurrence/series.hpp"
#include "unfold/recurrence/shrinking.hpp"
#include "unfold/recurrence/unrolling.hpp"

namespace unfold::recurrence {
namespace {

/// The term of each call that one call makes; null for several that are left out.
std::vector<const Term*> children_shown(const Recurrence& recurrence, std::size_t most) {
  std::vector<const Term*> children;
  for (const Term& term : recurrence.terms) {
    const Number calls =
        term.coefficient.uses(recurrence.variable) ? -1 : evaluate(term.coefficient, nullptr);
    if (!calls.is_whole() || calls < 0) {
      fail(
          "{} is no fixed number of calls, so there is no tree for every {}; give a size, as in -n "
          "8",
          formula_of(term.coefficient), recurrence.variable);
    }
    children.insert(children.end(), std::min<std::uint64_t>(calls.numerator().word(), most + 1),
                    &term);
  }
  if (children.size() <= most) return children;
  children.erase(children.begin() + static_cast<std::ptrdiff_t>(most) - 1, children.end() - 1);
  children[most - 2] = nullptr;
  return children;
}

void add_nodes(const Recurrence& recurrence, const Expression& size, int level,
               TreeSketch& sketch) {
  const bool cost_tells_size = recurrence.cost.uses(recurrence.variable);
  sketch.nodes.push_back({formula_of(cost_at(recurrence, size)), level,
                          cost_tells_size ? "" : formula_of(recurrence.call(size))});
  if (level + 1 == std::ssize(sketch.rows)) return;
  for (const Term* term : children_shown(recurrence, level == 0 ? 4 : 3)) {
    if (term == nullptr) {
      sketch.nodes.push_back({"", level + 1});
    } else {
      add_nodes(recurrence, size_after(recurrence, *term, size), level + 1, sketch);
    }
  }
}

/// The leaves are what the recurrence would add up if its calls cost nothing.
std::string order_of_leaves(Recurrence recurrence, bool counts_them) {
  recurrence.cost = 0;
  recurrence.has_lower_bound = recurrence.has_upper_bound = false;
  for (BaseCase& base : recurrence.bases) base.value = counts_them ? 1 : base.value;
  return growth_of(recurrence).order.value_or("");
}

TreeSketch::Row leaves_of(const Recurrence& recurrence, const Shrinking& shrinking) {
  const BaseCase& base = recurrence.highest_base();
  TreeSketch::Row row{.costs = formula_of(recurrence.call(base.at))};
  if (shrinking.way == Shrinking::Way::other) return row;
  row.level = (shrinking.is_plain ? "" : "≈ ") +
              formula_of(height_by(recurrence, shrinking.way, shrinking.weights.begin()->first));
  if (shrinking.weights.size() > 1 || !shrinking.is_plain) {
    row.calls = order_of_leaves(recurrence, true);
    row.sum = order_of_leaves(recurrence, false);
    return row;
  }
  const Expression count = leaf_count(recurrence, shrinking);
  row.calls = formula_of(count);
  row.sum = formula_of(substituted(base.value, recurrence.variable, base.at) * count);
  return row;
}

}  // namespace

TreeSketch::Row row_at(const Recurrence& recurrence, int level) {
  Expression calls = 0;
  std::string costs;
  for (const auto& [times, size] : groups_at(recurrence, level)) {
    calls = calls + times;
    const std::string cost = formula_of(cost_at(recurrence, size));
    if (cost != costs) costs += (costs.empty() ? "" : ", ") + cost;
  }
  return {std::to_string(level), formula_of(calls), costs,
          formula_of(level_sum(recurrence, level))};
}

TreeSketch sketch_of(const Recurrence& recurrence) {
  const Shrinking shrinking = shrinking_of(recurrence);
  const int levels = children_shown(recurrence, 3).size() == 1 ? 4 : 3;
  TreeSketch sketch{.title = recurrence.lines[recurrence.line - 1],
                    .leaves = leaves_of(recurrence, shrinking),
                    .total = growth_of(recurrence).order.value_or("")};
  // A letter such as φ is explained once, in the total.
  for (std::string* order : {&sketch.leaves.calls, &sketch.leaves.sum}) {
    const std::size_t where = std::min(order->find(", where"), order->size());
    if (sketch.total.ends_with(order->substr(where))) order->resize(where);
  }
  for (int level = 0; level < levels; ++level) sketch.rows.push_back(row_at(recurrence, level));
  add_nodes(recurrence, recurrence.n(), 0, sketch);
  if (shrinking.weights.size() > 1) {
    sketch.full_height =
        formula_of(height_by(recurrence, shrinking.way, shrinking.weights.rbegin()->first));
  }
  return sketch;
}

}  // namespace unfold::recurrence
