#include "unfold/recurrence/solution.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::recurrence {
namespace {

/// Those that it calls are smaller, and so already done.
void add_up(Subproblem& subproblem) {
  subproblem.value = subproblem.cost;
  subproblem.size.calls = 1;
  for (const Subproblem::Branch& branch : subproblem.branches) {
    subproblem.value += branch.coefficient * branch.callee->value;
    const Number calls =
        Number(subproblem.size.calls) + Number(branch.calls()) * branch.callee->size.calls;
    subproblem.size.calls = calls.numerator();
    subproblem.size.depth = std::max(subproblem.size.depth, branch.callee->size.depth + 1);
  }
}

}  // namespace

const Subproblem& Solution::at(const Number& n) {
  const auto [top, is_new] = subproblems_.try_emplace(n, Subproblem{.n = n});
  if (!is_new) return top->second;
  std::vector<Subproblem*> found = {&top->second};
  const Subproblem* in_hand = found[0];
  try {
    for (std::size_t next = 0; next < found.size() && subproblems_.size() <= most_subproblems;
         ++next) {
      in_hand = found[next];
      divide(*found[next], found);
    }
    if (subproblems_.size() > most_subproblems) {
      in_hand = found[0];
      fail("it has more than {} different subproblems, which is the limit",
           grouped(most_subproblems));
    }
    std::ranges::sort(found, {}, &Subproblem::n);
    for (Subproblem* subproblem : found) {
      in_hand = subproblem;
      add_up(*subproblem);
    }
  } catch (const Error& error) {
    fail("{}({}) cannot be worked out: {}", recurrence_.name, in_hand->n.text(), error.what());
  }
  return top->second;
}

void Solution::divide(Subproblem& subproblem, std::vector<Subproblem*>& found) {
  const Number& n = subproblem.n;
  const BaseCase* base = recurrence_.base_at(n);
  subproblem.line = base != nullptr ? base->line : recurrence_.line;
  subproblem.cost = recurrence_.value_of(base != nullptr ? base->value : recurrence_.cost, n);
  if (base != nullptr) return;
  for (const Term& term : recurrence_.terms) {
    const Number coefficient = recurrence_.value_of(term.coefficient, n);
    if (coefficient == 0) continue;
    const Number size = recurrence_.size_of(term, n);
    has_rounded_ = has_rounded_ || recurrence_.value_of(term.size, n) != size;
    const auto [callee, is_new] = subproblems_.try_emplace(size, Subproblem{.n = size});
    if (is_new) found.push_back(&callee->second);
    subproblem.branches.push_back({&callee->second, coefficient});
    has_weighted_ = has_weighted_ || subproblem.branches.back().is_weighted();
  }
}

}  // namespace unfold::recurrence
