#pragma once

#include <set>
#include <string>
#include <vector>

#include "unfold/hanoi/conventions.hpp"

namespace unfold {

/// Writes statements in the course's language. In the code that it is given, the words `n`, `from`,
/// `via` and `to` stand for the course's names for them. Each statement returns its line, from 1.
class Scribe {
 public:
  enum class Type { number, peg };

  explicit Scribe(const Conventions& conventions);

  int line(std::string_view text);
  /// One empty line, unless there is one already, or nothing yet to set apart.
  void gap();
  void comment(std::string_view text);
  /// Writes the line, and indents those after it until `close`.
  int open(std::string_view text);
  /// Returns 0 in a language with no closing line.
  int close();

  /// A function's first line, without what opens its body.
  std::string head(std::string_view name, const std::vector<std::string_view>& parameters);
  int function(std::string_view name, const std::vector<std::string_view>& parameters);
  int when(std::string_view condition);
  void otherwise();
  int let(Type type, std::string_view name, std::string_view value);
  int statement(std::string_view text) { return line(std::string(text).append(dialect_.stop)); }
  /// If `guarded`, the call is made only when n is above 1.
  int call(std::string_view name, const std::vector<std::string>& arguments, bool guarded = false);
  void table(std::string_view type, std::string_view name, const std::vector<std::string>& items);

  /// With the course's names in it.
  std::string spelled(std::string_view code);
  std::string_view type_name(Type type) const { return type == Type::peg ? peg_type_ : "int"; }
  std::string peg(Peg peg) const;
  /// Whether a peg is a number, and its name in a table. In C and Java it is a `char` if it can be.
  bool numbers_pegs() const { return peg_type_ == "int"; }

  /// Refuses a name of the course's that would not compile.
  std::vector<std::string> finish() &&;

 private:
  struct Dialect {
    std::string_view title;
    int indent;
    std::string_view head, opening, when, guard, otherwise, closing, stop, assign, equals, comment;
    std::string_view table, table_end;
    std::string_view keywords;
  };
  static const Dialect& dialect_of(Notation notation);
  void check_name(std::string_view name, std::string_view option) const;

  const Conventions& conventions_;
  const Dialect& dialect_;
  std::string_view peg_type_;  ///< empty in a language without types
  std::vector<std::string> lines_;
  int depth_ = 0;
  /// The names that the code itself uses: of functions, and of all else.
  std::multiset<std::string, std::less<>> functions_;
  std::set<std::string, std::less<>> words_;
};

/// In double quotes, as C, Java and Python all read it.
std::string string_literal(std::string_view text);

}  // namespace unfold
