// A formula is printable text in which ^ raises and _ lowers what follows: a number, one character,
// or a part in brackets, which are then not shown. So `n^(log_4 3)` is n to the power of log₄ 3.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unfold {

/// A part of a formula that is all at one height.
struct FormulaRun {
  std::string_view text;
  double scale;  ///< of its font
  double rise;   ///< above the line, in sizes of the formula's font
};

std::vector<FormulaRun> runs_of(std::string_view formula);

/// As LaTeX's mathematics, with its dollar signs.
std::string latex_formula(std::string_view formula);
/// As LaTeX's text, but for the words that have a ^ or a _ in them.
std::string latex_with_formulas(std::string_view prose);

}  // namespace unfold
