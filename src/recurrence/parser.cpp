#include "unfold/recurrence/parser.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace unfold::recurrence {

bool Parser::take(std::string_view sign) {
  if (!sees(sign)) return false;
  ++taken_;
  return true;
}

void Parser::expect(std::string_view sign) {
  if (!take(sign)) refuse(next().place, fmt::format("'{}' is missing", sign));
}

void Parser::refuse(std::size_t place, std::string_view reason) const {
  refuse_at(vocabulary_.what, text_, place, reason);
}

Expression Parser::whole() {
  Expression expression = sum();
  if (!at_end()) refuse(next().place, "the formula should end, or go on with a sign such as +");
  return expression;
}

Expression Parser::sum() {
  Expression left = product();
  while (sees("+") || sees("-")) {
    const Kind kind = tokens_[taken_++].text == "+" ? Kind::sum : Kind::difference;
    left = {kind, {std::move(left), product()}};
  }
  return left;
}

Expression Parser::product() {
  Expression left = signed_power();
  while (true) {
    if (take("/")) {
      left = {Kind::quotient, {std::move(left), signed_power()}};
    } else if (take("*") || sees_factor()) {
      left = {Kind::product, {std::move(left), signed_power()}};
    } else {
      return left;
    }
  }
}

/// Whether what comes next multiplies with no sign. A number does not: `n2` has lost its `^`.
bool Parser::sees_factor() const {
  constexpr std::array openers = {"(",  "⌊",   "⌈",   "floor", "ceil", "sqrt", "log", "lg",
                                  "ln", "min", "max", "len",   "Θ",    "O",    "Ω",   "\\frac"};
  return next().kind == Token::Kind::name ||
         std::ranges::any_of(openers, [&](std::string_view sign) { return sees(sign); });
}

Expression Parser::signed_power() { return take("-") ? -signed_power() : power(); }

Expression Parser::power() {
  Expression base = primary();
  return take("^") ? Expression(Kind::power, {std::move(base), signed_power()}) : base;
}

Expression Parser::primary() {
  const Token token = next();
  if (token.kind != Token::Kind::number && !sees_factor() && !sees("|")) {
    refuse(token.place, "a number, a name or a bracket is missing");
  }
  Expression found;
  if (token.kind == Token::Kind::name) {
    found = name();
  } else {
    ++taken_;
    found = token.kind == Token::Kind::sign ? function(token.text)
                                            : Number::parse(token.text).value_or(0);
  }
  found.place = token.place;
  return found;
}

/// `n`, `T(n/2)`, `a_{n-1}` or `items.size()`
Expression Parser::name() {
  const std::string text = tokens_[taken_++].text;
  if (text == vocabulary_.function) {
    if (take("_")) return {Kind::call, {primary()}, text};
    expect("(");
    Expression size = sum();
    if (sees(",")) refuse(next().place, "there is a second argument, and only one can be followed");
    expect(")");
    return {Kind::call, {std::move(size)}, text};
  }
  if (!sees(".") || tokens_[taken_ + 1].text != "len") return Expression::named(text);
  taken_ += 2;
  if (take("(")) expect(")");
  return {Kind::length, {Expression::named(text)}, "len"};
}

Expression Parser::until(std::string_view closer) {
  Expression inside = sum();
  expect(closer);
  return inside;
}

/// Of `log` or `sqrt`, which need no brackets: `log n^2`, `log 2n`.
Expression Parser::operand() {
  if (sees("(")) return primary();
  Expression first = power();
  const bool goes_on = first.kind == Kind::number && next().kind == Token::Kind::name &&
                       next().text != vocabulary_.function;
  return goes_on ? first * power() : first;
}

Expression Parser::function(const std::string& sign) {
  if (sign == "(") return until(")");
  if (sign == "⌊") return {Kind::floor, {until("⌋")}};
  if (sign == "⌈") return {Kind::ceiling, {until("⌉")}};
  if (sign == "|") return {Kind::length, {until("|")}, "len"};
  if (sign == "sqrt") return {Kind::power, {operand(), Number(1) / 2}};
  if (sign == "log" || sign == "lg" || sign == "ln") return logarithm(sign);
  expect("(");
  if (sign == "\\frac") return {Kind::quotient, {until(")"), primary()}};
  if (sign == "min" || sign == "max") {
    return {sign == "min" ? Kind::least : Kind::greatest, {until(","), until(")")}};
  }
  if (sign == "len") return {Kind::length, {until(")")}, sign};
  if (sign == "floor" || sign == "ceil")
    return {sign == "floor" ? Kind::floor : Kind::ceiling, {until(")")}};
  return {Kind::bound, {until(")")}, sign};
}

/// `lg n`, `log_3 n`, `log2(n)` or `log^2 n`
Expression Parser::logarithm(const std::string& sign) {
  Expression found(Kind::logarithm,
                   {0, sign == "ln" ? Number::about(std::numbers::e_v<long double>) : 2}, sign);
  const bool touches_base = next().kind == Token::Kind::number && sign == "log" &&
                            next().place == tokens_[taken_ - 1].place + sign.size() &&
                            tokens_[taken_ + 1].text != ")";
  if (take("_") || touches_base) {
    found.parts[1] = primary();
    found.name.clear();
  }
  if (sees("*")) refuse(next().place, "log* is not known; use log, sqrt, floor or ceil");
  const Expression exponent = take("^") ? primary() : 1;
  found.parts[0] = operand();
  return power_of(found, exponent);
}

}  // namespace unfold::recurrence
