#pragma once

#include "unfold/recurrence/expression.hpp"
#include "unfold/recurrence/tokens.hpp"

namespace unfold::recurrence {

/// Reads expressions by recursive descent. The text must outlive it.
class Parser {
 public:
  Parser(std::string_view text, Vocabulary vocabulary)
      : text_(text), vocabulary_(std::move(vocabulary)), tokens_(tokens_of(text, vocabulary_)) {}

  Expression sum();
  /// One expression, and nothing after it.
  Expression whole();

  const Token& next() const { return tokens_[taken_]; }
  bool at_end() const { return next().kind == Token::Kind::end; }
  bool sees(std::string_view sign) const {
    return next().kind == Token::Kind::sign && next().text == sign;
  }
  /// Takes the next token if it is this sign.
  bool take(std::string_view sign);
  void expect(std::string_view sign);
  [[noreturn]] void refuse(std::size_t place, std::string_view reason) const;

 private:
  Expression product();
  Expression signed_power();
  Expression power();
  Expression primary();
  Expression name();
  Expression function(const std::string& sign);
  Expression logarithm(const std::string& sign);
  Expression operand();
  Expression until(std::string_view closer);
  bool sees_factor() const;

  std::string_view text_;
  Vocabulary vocabulary_;
  std::vector<Token> tokens_;
  std::size_t taken_ = 0;
};

}  // namespace unfold::recurrence
