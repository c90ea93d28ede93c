// An expression in a textbook's notation, with no more brackets than it needs.
#include <cctype>

#include "unfold/recurrence/expression.hpp"

namespace unfold::recurrence {
namespace {

/// How firmly an expression holds together, from the loosest.
enum class Binding { sum, quotient, product, logarithm, power, atom };

bool is_logarithmic(const Expression& expression) {
  return expression.kind == Kind::logarithm ||
         (expression.kind == Kind::power && expression.parts[0].kind == Kind::logarithm);
}

Binding binding_of(const Expression& expression) {
  if (is_logarithmic(expression)) return Binding::logarithm;
  switch (expression.kind) {
    case Kind::number:
      if (expression.value < 0) return Binding::sum;
      return formula_of(expression).find('/') == std::string::npos ? Binding::atom
                                                                   : Binding::quotient;
    case Kind::negation:
    case Kind::sum:
    case Kind::difference: return Binding::sum;
    case Kind::quotient: return Binding::quotient;
    case Kind::product: return Binding::product;
    case Kind::power: return Binding::power;
    default: return Binding::atom;
  }
}

std::string held(const Expression& expression, Binding least) {
  const std::string text = formula_of(expression);
  return binding_of(expression) >= least ? text : "(" + text + ")";
}

/// A superscript or a subscript.
std::string script(const Expression& expression) {
  const bool is_simple = expression.kind == Kind::number || expression.name.size() == 1;
  return is_simple && expression.parts.empty() ? held(expression, Binding::atom)
                                               : "(" + formula_of(expression) + ")";
}

std::string logarithm_formula(const Expression& logarithm, const std::string& exponent) {
  const Expression& operand = logarithm.parts[0];
  const std::string text =
      operand.kind == Kind::logarithm ? formula_of(operand) : held(operand, Binding::atom);
  return (logarithm.name.empty() ? "log_" + script(logarithm.parts[1]) : logarithm.name) +
         exponent + (text.starts_with('(') ? "" : " ") + text;
}

std::string power_formula(const Expression& base, const Expression& exponent) {
  if (base.kind == Kind::logarithm) return logarithm_formula(base, "^" + script(exponent));
  if (exponent.is(Number(1) / 2)) return "√" + held(base, Binding::atom);
  return held(base, Binding::atom) + "^" + script(exponent);
}

const Expression& last_factor(const Expression& expression) {
  return expression.kind == Kind::product ? last_factor(expression.parts[1]) : expression;
}

std::string product_formula(const Expression& left, const Expression& right) {
  const std::string first = held(left, Binding::product);
  const std::string second = held(right, Binding::product);
  const Expression& last = last_factor(left);
  const bool starts_word = second.starts_with('l') || second.starts_with('m');
  if (std::isdigit(static_cast<unsigned char>(second[0])) != 0 ||
      (is_logarithmic(last) && !starts_word) || last.name == "i") {
    return first + "·" + second;
  }
  const bool needs_space =
      starts_word || last.kind == Kind::power || (last.kind == Kind::name && last.name.size() > 1);
  return first + (needs_space ? " " : "") + second;
}

}  // namespace

std::string formula_of(const Expression& expression) {
  const std::vector<Expression>& parts = expression.parts;
  const auto part = [&](std::size_t index) { return formula_of(parts[index]); };
  switch (expression.kind) {
    case Kind::number:
      return expression.value < 0 ? "−" + (-expression.value).text() : expression.value.text();
    case Kind::name: return expression.name;
    case Kind::negation: return "−" + held(parts[0], Binding::quotient);
    case Kind::sum: return part(0) + " + " + part(1);
    case Kind::difference: return part(0) + " − " + held(parts[1], Binding::quotient);
    case Kind::product: return product_formula(parts[0], parts[1]);
    case Kind::quotient:
      return held(parts[0], Binding::product) + "/" + held(parts[1], Binding::logarithm);
    case Kind::power: return power_formula(parts[0], parts[1]);
    case Kind::logarithm: return logarithm_formula(expression, "");
    case Kind::floor: return "⌊" + part(0) + "⌋";
    case Kind::ceiling: return "⌈" + part(0) + "⌉";
    case Kind::least: return "min(" + part(0) + ", " + part(1) + ")";
    case Kind::greatest: return "max(" + part(0) + ", " + part(1) + ")";
    default: return expression.name + "(" + part(0) + ")";
  }
}

}  // namespace unfold::recurrence
