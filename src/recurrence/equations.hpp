// A recurrence's text, cut into its equations.
#pragma once

#include "unfold/recurrence/parser.hpp"

namespace unfold::recurrence {

/// `for n <= 1`, about whole numbers.
struct Condition {
  enum class Holds { up_to, at, above };

  Holds holds;
  Number limit;
  std::size_t place;
};

/// `T(1) = 1`, `c = 3`, or `T(n) = 2T(n/2) + n for n > 1`
struct Equation {
  Expression left;
  Expression right;
  std::optional<Condition> condition;
};

/// The function is the first word, and the variable the first letter that stands as its argument.
Vocabulary vocabulary_of(std::string_view text);

/// `T(0) = T(1) = 1` makes two. A constant that is given a value is replaced by it.
std::vector<Equation> read_equations(Parser& parser, std::string_view variable);

}  // namespace unfold::recurrence
