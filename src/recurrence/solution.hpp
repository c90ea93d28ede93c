#pragma once

#include <map>

#include "unfold/core/event.hpp"
#include "unfold/recurrence/recurrence.hpp"

namespace unfold::recurrence {

struct Subproblem {
  /// A term at this n.
  struct Branch {
    const Subproblem* callee;
    Number coefficient;

    /// A coefficient such as −1 or 1/2 is no number of calls: it weighs the value of one.
    bool is_weighted() const { return !coefficient.is_whole() || coefficient < 0; }
    Count calls() const { return is_weighted() ? 1 : coefficient.numerator(); }
  };

  Number n;
  Number cost;  ///< its own, which for a base case is its value
  Number value;
  Size size;
  std::vector<Branch> branches;
  int line = 0;  ///< of the equation that gives it; 0 if that is assumed
};

/// A recurrence's values, with each subproblem worked out once. The recurrence must outlive it.
class Solution {
 public:
  static constexpr std::size_t most_subproblems = 200'000;

  explicit Solution(const Recurrence& recurrence) : recurrence_(recurrence) {}

  const Subproblem& at(const Number& n);
  const std::map<Number, Subproblem>& subproblems() const { return subproblems_; }
  /// Whether a size so far was rounded where the recurrence does not say which way.
  bool has_rounded() const { return has_rounded_; }
  bool has_weighted() const { return has_weighted_; }

 private:
  void divide(Subproblem& subproblem, std::vector<Subproblem*>& found);

  const Recurrence& recurrence_;
  std::map<Number, Subproblem> subproblems_;
  bool has_rounded_ = false;
  bool has_weighted_ = false;
};

}  // namespace unfold::recurrence
