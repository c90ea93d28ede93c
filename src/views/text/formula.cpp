#include "unfold/views/text/formula.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/characters.hpp"
#include "unfold/views/text/latex.hpp"

namespace unfold {
namespace {

/// Takes from the formula what a ^, a _ or a √ just before it applies to.
std::string_view take_operand(std::string_view& formula) {
  std::size_t length = std::min(formula.find_first_not_of("0123456789."), formula.size());
  const bool is_bracketed = formula.starts_with('(');
  for (int open = 0; is_bracketed && length < formula.size() && (open > 0 || length == 0);
       ++length) {
    open += formula[length] == '(' ? 1 : formula[length] == ')' ? -1 : 0;
  }
  if (length == 0 && !formula.empty()) length = first_character(formula).bytes.size();
  const std::string_view operand = formula.substr(0, length);
  formula.remove_prefix(length);
  return is_bracketed ? operand.substr(1, length - 2) : operand;
}

void add_runs(std::string_view formula, double scale, double rise, std::vector<FormulaRun>& runs) {
  while (!formula.empty()) {
    const std::size_t mark = std::min(formula.find_first_of("^_"), formula.size());
    if (mark > 0) runs.push_back({formula.substr(0, mark), scale, rise});
    if (mark == formula.size()) return;
    const double shift = formula[mark] == '^' ? 0.36 : -0.3;
    formula.remove_prefix(mark + 1);
    add_runs(take_operand(formula), scale * 0.74, rise + shift * scale, runs);
  }
}

// clang-format off
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> formula_words = {{
    {"^", "^"}, {"_", "_"}, {"√", R"(\sqrt)"},
    {"log", R"(\log )"}, {"lg", R"(\lg )"}, {"ln", R"(\ln )"}, {"min", R"(\min )"}, {"max", R"(\max )"},
    {"where", R"(\mbox{ where })"}, {"for", R"(\mbox{ for })"},
}};
// clang-format on

std::string in_math_mode(std::string_view formula) {
  constexpr std::ptrdiff_t words_with_operands = 3;
  std::string latex;
  while (!formula.empty()) {
    const auto word = std::ranges::find_if(
        formula_words, [&](const auto& entry) { return formula.starts_with(entry.first); });
    const bool is_word = word != formula_words.end();
    const std::string_view taken = is_word ? word->first : first_character(formula).bytes;
    formula.remove_prefix(taken.size());
    latex += is_word ? std::string(word->second) : latex_sign(taken);
    if (word - formula_words.begin() < words_with_operands)
      latex += '{' + in_math_mode(take_operand(formula)) + '}';
  }
  return latex;
}

}  // namespace

std::vector<FormulaRun> runs_of(std::string_view formula) {
  std::vector<FormulaRun> runs;
  add_runs(formula, 1, 0, runs);
  return runs;
}

std::string latex_formula(std::string_view formula) { return "${}" + in_math_mode(formula) + '$'; }

std::string latex_with_formulas(std::string_view prose) {
  std::string latex;
  while (!prose.empty()) {
    std::size_t length = 0;
    for (int open = 0; length < prose.size() && (open > 0 || prose[length] != ' '); ++length) {
      open += prose[length] == '(' ? 1 : prose[length] == ')' ? -1 : 0;
    }
    if (length > 1 && std::string_view(".,;").contains(prose[length - 1])) --length;
    const std::string_view word = prose.substr(0, std::max<std::size_t>(length, 1));
    latex += word.contains('^') || word.contains('_') ? latex_formula(word) : latex_text(word);
    prose.remove_prefix(word.size());
  }
  return latex;
}

}  // namespace unfold
