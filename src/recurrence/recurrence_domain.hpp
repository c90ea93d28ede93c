#pragma once

#include "unfold/core/run.hpp"
#include "unfold/recurrence/source.hpp"

namespace unfold::recurrence {

/// A recurrence, worked out for one n or for none. Its parts point into one another.
struct Study {
  Study(std::string_view text, const std::optional<Number>& n);
  Study(const Study&) = delete;

  /// "Assumed: log has base 2; c = 1.", or nothing.
  std::string assumed() const;

  Recurrence recurrence;
  Solution solution{recurrence};
  const Subproblem* top = nullptr;  ///< null with no n
  std::vector<std::string> assumptions;
};

/// With no `n` it makes no calls, and its domain has a sketch of the tree.
Run recurrence_run(std::string_view text, const std::optional<Number>& n);

/// Reads `16`, `10^18` or `1e18`; `what` names it in the refusal.
Number parse_size(std::string_view text, std::string_view what);

}  // namespace unfold::recurrence
