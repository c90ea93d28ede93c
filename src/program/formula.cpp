#include "unfold/program/formula.hpp"

#include <algorithm>

#include "unfold/core/packing.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/program/evaluation.hpp"

namespace unfold {
namespace {

/// After one of these a variable's last value may not be the one that was used.
bool assigns(std::string_view token) {
  return token == "++" || token == "--" || token == "for" || token == "lambda" ||
         (token.ends_with('=') && token != "==" && token != "!=" && token != "<=" && token != ">=");
}

/// `solve` for `Towers::solve<3>` or `Towers.solve`.
std::string_view bare_name(const Function& function) {
  const std::string_view name = std::string_view(function.name).substr(0, function.name.find('<'));
  return name.substr(name.find_last_of(":.") + 1);
}

class FormulaReader {
 public:
  FormulaReader(const ProgramRecord& record, Tree::Index node)
      : tree_(*record.tree),
        call_(tree_.call(node)),
        dialect_(record.text.dialect),
        locals_(unpacked_variables(call_.exit->locals)) {
    for (Tree::Index child = node + 1; child < tree_.end(node); child = tree_.end(child)) {
      if (tree_.kind(child) == Tree::Kind::leaf) continue;
      callees_.push_back(child);
      if (tree_.call(child).line < call_.exit->line) callees_.clear();
    }
  }

  std::optional<Formula> read() {
    const std::vector<std::string_view> tokens = tokens_of(call_.exit->expression);
    if (callees_.empty() || std::ranges::any_of(tokens, assigns)) return std::nullopt;
    for (Tokens rest = taken_branch(tokens); !rest.empty();) {
      const std::size_t used = read_front(rest);
      if (used == 0) return std::nullopt;
      const std::string_view last = rest[used - 1];
      rest = rest.subspan(used);
      if (!rest.empty() && rest[0].data() != last.data() + last.size()) text() += ' ';
    }
    return callees_.empty() ? std::optional(formula_) : std::nullopt;
  }

 private:
  std::string& text() { return formula_.pieces.back().text; }

  bool is_callee_name(std::string_view token) const {
    return std::ranges::any_of(
        callees_, [&](Tree::Index node) { return bare_name(*tree_.call(node).function) == token; });
  }

  /// Of a choice between two values, the only one that makes such calls as were made.
  Tokens taken_branch(Tokens code) const {
    while (code[0] == "(" && code.size() > 2 && bracketed(code).size() + 2 == code.size()) {
      code = bracketed(code);
    }
    const bool in_python = dialect_ == Dialect::python;
    const std::size_t first = find_outside(code, in_python ? "if" : "?");
    const std::size_t second = find_outside(code, in_python ? "else" : ":");
    if (first == 0 || first + 1 >= second || second + 1 >= code.size()) return code;
    std::array parts = {code.first(first), code.subspan(first + 1, second - first - 1),
                        code.subspan(second + 1)};
    if (in_python) std::swap(parts[0], parts[1]);
    const auto calls = [&](Tokens part) {
      return std::ranges::any_of(part, [&](auto token) { return is_callee_name(token); });
    };
    if (calls(parts[0]) || calls(parts[1]) == calls(parts[2])) return code;
    return taken_branch(parts[calls(parts[1]) ? 1 : 2]);
  }

  /// Returns how many tokens it has dealt with, or 0 if it cannot.
  std::size_t read_front(Tokens code) {
    const std::size_t length = std::max<std::size_t>(path_length(code), 1);
    const bool is_call = length < code.size() && code[length] == "(";
    if (is_call && is_callee_name(code[length - 1])) {
      const Tokens arguments = bracketed(code.subspan(length));
      if (std::ranges::any_of(arguments, [&](auto token) { return is_callee_name(token); })) {
        return 0;
      }
      if (take_callee(code[length - 1], arguments)) {
        return std::min(length + arguments.size() + 2, code.size());
      }
    }
    const bool is_steady = length == 1 || call_.effect.empty();
    const bool is_field = text().ends_with('.') || text().ends_with("->");
    const auto value = is_call || is_field || !is_steady || !is_name(code[0])
                           ? std::nullopt
                           : evaluated(code.first(length), locals_);
    if (!value || !is_scalar(*value) || value->kind >= Value::Kind::unknown) {
      if (!is_field && variable_named(locals_, code[0]) != nullptr) formula_.names_locals = true;
      text() += printable(code[0]);
      return 1;
    }
    const std::string word = spelled(*value, dialect_);
    text() += word.starts_with('-') ? '(' + word + ')' : word;
    return length;
  }

  bool agrees(const Call& callee, Tokens arguments) const {
    const std::vector<Value> given = arguments_of(callee);
    if (given.size() != callee.function->parameters.size()) return true;
    std::size_t place = !given.empty() && (given[0].name == "this" || given[0].name == "self");
    for (; !arguments.empty() && place < given.size(); ++place) {
      const std::size_t comma = find_outside(arguments, ",");
      const auto value = evaluated(arguments.first(comma), locals_);
      const Value& actual = given[place];
      if (value &&
          (value->id != 0 && actual.id != 0 ? value->id != actual.id
                                            : is_scalar(*value) && value->text != actual.text)) {
        return false;
      }
      if (value && (value->kind == Value::Kind::null) != (actual.kind == Value::Kind::null))
        return false;
      arguments = arguments.subspan(std::min(comma + 1, arguments.size()));
    }
    return true;
  }

  /// Python and Java make calls from left to right. C may not, so only the arguments can tell.
  bool take_callee(std::string_view name, Tokens arguments) {
    std::vector<Tree::Index> likely;
    for (const Tree::Index node : callees_) {
      const Call& callee = tree_.call(node);
      if (bare_name(*callee.function) == name && agrees(callee, arguments)) likely.push_back(node);
    }
    const auto is_alike = [&](Tree::Index other) {
      return tree_.call(other).text == tree_.call(likely[0]).text &&
             tree_.call(other).result == tree_.call(likely[0]).result;
    };
    if (likely.empty() || (dialect_ == Dialect::c && !std::ranges::all_of(likely, is_alike))) {
      return false;
    }
    std::erase(callees_, likely[0]);
    formula_.pieces.back().callee = likely[0];
    formula_.pieces.emplace_back();
    return true;
  }

  const Tree& tree_;
  const Call& call_;
  Dialect dialect_;
  Variables locals_;
  std::vector<Tree::Index> callees_;  ///< made from the return's line on, and not yet placed in it
  Formula formula_{{{}}};
};

}  // namespace

std::string Formula::text(const std::function<std::string(Tree::Index)>& spell) const {
  std::string whole;
  for (const Piece& piece : pieces)
    whole += piece.text + (piece.callee ? spell(*piece.callee) : "");
  return whole;
}

bool Formula::holds(Tree::Index callee) const {
  return std::ranges::contains(pieces, callee, &Piece::callee);
}

bool Formula::is_tail_call() const {
  return pieces.size() == 2 && pieces[0].text.empty() && pieces[1].text.empty();
}

std::optional<Formula> formula_of(const ProgramRecord& record, Tree::Index node) {
  const Call& call = record.tree->call(node);
  if (call.exit->expression.empty() || call.outcome != Outcome::returned) return std::nullopt;
  return FormulaReader(record, node).read();
}

}  // namespace unfold
