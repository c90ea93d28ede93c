#include "unfold/languages/c/instrument/effects.hpp"

#include <algorithm>

#include "unfold/languages/c/instrument/types.hpp"

namespace unfold::capture {
namespace {

/// The library's functions and methods that change nothing, and depend only on their arguments.
constexpr const char* readers =
    "^(__builtin_.*|__assert.*|__ctype.*|__gcd|__lg|operator([-+*/%&|^~!<>,]|[<>=!]=|<=>|<<|->|"
    R"(&&|\|\||\[\]| .*)|[fl]*abs[fl]?|f?(min|max)[fl]?|minmax|(min|max)_element|clamp|lowest|)"
    "infinity|gcd|lcm|midpoint|popcount|l?div|(a?(sin|cos|tan)h?|atan2|pow|sqrt|cbrt|exp2?|hypot|"
    "log(2|10)?|floor|ceil|l*round|trunc|fmod)[fl]?|is[a-z_]+|to(lower|upper|_string)|ato[fil]+|"
    "sto[dfilu]+|str(n?len|n?(case)?cmp|r?chr|str|c?spn)|mem(cmp|chr)|c?r?(begin|end)|s?size|empty|"
    "data|at|front|back|top|get|value|find(_if)?|count(_if)?|(lower|upper)_bound|equal(_range)?|"
    "binary_search|(all|any|none)_of|accumulate|distance|next|prev|make_(pair|tuple|unique|shared)|"
    "move|forward|c?ref|tie|back_inserter|length|substr|contains|[cm]alloc|exit|abort|fflush|flush|"
    "set(w|fill|precision))$";

/// Those that also change what their arguments lead to.
constexpr const char* writers =
    "^(operator([-+*/%&|^]?=|\\+\\+|--|>>)|(iter_)?swap|exchange|(stable_)?(sort|partition)|"
    "reverse|rotate|fill(_n)?|iota|copy(_n|_if)?|(inplace_)?merge|unique|remove(_if)?|transform|"
    "for_each|advance|(next|prev)_permutation|mem(set|cpy|move)|strn?(cpy|cat)|sn?printf)$";

bool is_variable(CXCursor cursor) {
  return cursor.kind == CXCursor_VarDecl || cursor.kind == CXCursor_ParmDecl ||
         cursor.kind == CXCursor_FieldDecl;
}

/// Whether a value of this type stands for data that are somewhere else.
bool is_handle(CXType type) {
  return is_reference(type) || clang_getCanonicalType(type).kind == CXType_Pointer ||
         matches(spelling_of(clang_getCanonicalType(type)),
                 R"(^(const )?([\w:]*([Ii]terator|span|_ptr)|auto|type-parameter))");
}

std::vector<CXCursor> operands_of(CXCursor expression) {
  std::vector<CXCursor> operands = children(expression);
  std::erase_if(operands, [](CXCursor child) { return clang_isExpression(child.kind) == 0; });
  return operands;
}

/// Whether it names a variable, or a field of `this`.
bool names_variable(CXCursor expression) {
  if (!is_variable(clang_getCursorReferenced(expression))) return false;
  if (expression.kind != CXCursor_MemberRefExpr) return expression.kind == CXCursor_DeclRefExpr;
  const std::vector<CXCursor> object = operands_of(expression);
  return object.empty() || stripped(object[0]).kind == CXCursor_CXXThisExpr;
}

/// The way from a variable to the place that an expression stands for.
struct Access {
  std::optional<CXCursor> variable;
  bool is_indirect = false;
  bool is_keyed = false;  ///< it takes a subscript or a key
};

/// The operand that the way goes on through, if any.
std::optional<CXCursor> step_back(CXCursor expression, Access& access) {
  const std::vector<CXCursor> operands = operands_of(expression);
  if (operands.empty()) return std::nullopt;
  CXCursor next = stripped(operands[0]);
  switch (expression.kind) {
    case CXCursor_CallExpr: {
      const std::string name = name_of(expression);
      const bool is_on_first = name.starts_with("operator") || operands.size() == 1;
      if (next.kind != CXCursor_MemberRefExpr && !is_on_first) next = stripped(operands[1]);
      access.is_keyed |= name == "operator[]" || name == "at" || name == "find" ||
                         (name.empty() && next.kind == CXCursor_MemberRefExpr);
      if (is_users(clang_getCursorReferenced(expression))) access.is_indirect = true;
      break;
    }
    case CXCursor_ArraySubscriptExpr: access.is_keyed = true; break;
    case CXCursor_ConditionalOperator:
    case CXCursor_CompoundAssignOperator: return std::nullopt;
    default: break;
  }
  const CXCursor named = clang_getCursorReferenced(next);
  const bool is_array_parameter =
      named.kind == CXCursor_ParmDecl && is_array(clang_getCursorType(named));
  access.is_indirect |= is_array_parameter || is_handle(clang_getCursorType(next));
  return next;
}

/// A local that stands for other data, or with `through_copies` any local, leads on to its source.
Access access_of(CXCursor expression, bool through_copies = false) {
  Access access;
  std::set<unsigned> followed;
  for (std::optional<CXCursor> at = stripped(expression); at; at = step_back(*at, access)) {
    while (names_variable(*at)) {
      const CXCursor variable = clang_getCursorReferenced(*at);
      const CXType type = clang_getCursorType(variable);
      access.variable = variable;
      access.is_indirect |= is_reference(type);
      const std::vector<CXCursor> source = operands_of(variable);
      if (variable.kind != CXCursor_VarDecl ||
          clang_Cursor_hasVarDeclGlobalStorage(variable) != 0 || source.empty() || is_array(type) ||
          !followed.insert(key_of(variable)).second ||
          !(through_copies || (access.is_indirect && is_handle(type)))) {
        return access;
      }
      at = stripped(source.back());
    }
  }
  access.is_indirect = true;
  return access;
}

class EffectFinder {
 public:
  Effects run(CXCursor code) && {
    visit(code);
    return std::move(found_);
  }

 private:
  void visit(CXCursor cursor) {
    if (cursor.kind == CXCursor_LambdaExpr) return;
    if (names_variable(cursor)) use(clang_getCursorReferenced(cursor));
    const std::vector<CXCursor> operands = operands_of(cursor);
    switch (cursor.kind) {
      case CXCursor_BinaryOperator:
      case CXCursor_CompoundAssignOperator:
      case CXCursor_UnaryOperator: apply(operator_of(cursor), operands.front(), cursor); break;
      case CXCursor_CallExpr: call(cursor); break;
      case CXCursor_CXXDeleteExpr: found_.writes_indirectly = true; break;
      case CXCursor_GCCAsmStmt: found_.uses_world = true; break;
      case CXCursor_VarDecl:
        if (is_reference(clang_getCursorType(cursor)) && !operands.empty())
          pass(operands.back(), true);
        break;
      default: break;
    }
    for (const CXCursor child : children(cursor)) visit(child);
  }

  void use(CXCursor variable) {
    const std::string type = spelling_of(referred_type(clang_getCursorType(variable)));
    found_.uses_world |= matches(type, R"(^std::(\w+::)?basic_(i|f|string)\w*stream)");
    if (is_users(variable)) {
      found_.used.emplace(key_of(variable), variable);
    } else if (variable.kind == CXCursor_VarDecl && !is_constant(clang_getCursorType(variable))) {
      found_.uses_world |= !matches(name_of(variable), "^(w?c(out|err|log)|std(out|err))$");
    }
  }

  void apply(std::string_view sign, CXCursor operand, CXCursor whole) {
    const bool is_address = sign == "&" && whole.kind == CXCursor_UnaryOperator;
    const bool extracts = sign == ">>" && !is_scalar(clang_getCursorType(whole));  // in a template
    if (sign == "=" || sign == "++" || sign == "--" ||
        whole.kind == CXCursor_CompoundAssignOperator) {
      write(access_of(operand));
    } else if (extracts) {
      pass(operands_of(whole).back(), false);
    } else if (const Access access = access_of(operand);
               is_address && access.variable && !access.is_indirect) {
      found_.changed.insert(key_of(*access.variable));
      if (!for_library_.contains(span_of(whole).begin))
        found_.lent.insert(key_of(*access.variable));
    }
  }

  void write(const Access& access) {
    found_.writes_indirectly |= access.is_indirect;
    if (access.variable) found_.changed.insert(key_of(*access.variable));
  }

  /// A variable that is passed with no conversion at all is passed by a reference that can change
  /// it.
  void pass(CXCursor argument, bool to_users_code) {
    if (!names_variable(argument)) return;
    const CXCursor variable = clang_getCursorReferenced(argument);
    if (to_users_code) found_.lent.insert(key_of(variable));
    if (is_scalar(clang_getCursorType(variable))) found_.changed.insert(key_of(variable));
  }

  void call(CXCursor call) {
    const CXCursor target = clang_getCursorReferenced(call);
    const std::vector<CXCursor> arguments = arguments_in(call);
    const std::vector<CXCursor> operands = operands_of(call);
    const CXCursor callee = operands.empty() ? call : stripped(operands[0]);
    const std::string name = called_name(call);
    const bool is_own =
        is_users(target) || (!is_function(target) && may_name_users_function(callee));
    const bool only_reads = !is_own && (matches(name, readers) || is_printer(name));
    for (const CXCursor argument : arguments) {
      if (is_function(target) && !only_reads) pass(argument, is_own);
      if (!is_own) for_library_.insert(span_of(argument).begin);
    }
    if (name == "tie") return write_to(arguments, true);
    if (name == "operator=") return write_to({operands[0]}, true);
    if (is_own) {
      found_.uses_world |= target.kind == CXCursor_FunctionDecl &&
                           clang_Cursor_isNull(clang_getCursorDefinition(target)) != 0;
    } else if (target.kind == CXCursor_Constructor) {
      found_.uses_world |= matches(name, "random_device|fstream");
    } else if (only_reads || clang_CXXMethod_isConst(target) != 0 || name.empty()) {
      return;
    } else if (callee.kind == CXCursor_MemberRefExpr ||
               (target.kind == CXCursor_CXXMethod && name.starts_with("operator"))) {
      write(access_of(callee));
    } else if (matches(name, writers)) {
      write_to(arguments, name.ends_with("swap") || name == "exchange");
    } else {
      found_.uses_world = true;
    }
  }

  /// A plain number is changed only by a function that takes it `by_reference`.
  void write_to(const std::vector<CXCursor>& arguments, bool by_reference) {
    for (const CXCursor argument : arguments) {
      const CXType type = clang_getCursorType(argument);
      if (!by_reference && is_scalar(type) && !is_handle(type)) continue;
      Access access = access_of(argument);
      if (!access.variable && !by_reference)
        access.is_indirect = is_handle(type) && !is_constant(element_of(type));
      if (access.variable) {
        const CXType own = clang_getCursorType(*access.variable);
        if (is_constant(referred_type(own))) continue;
        access.is_indirect |=
            !by_reference &&
            (is_handle(own) || (is_array(own) && access.variable->kind == CXCursor_ParmDecl));
      }
      write(access);
    }
  }

  Effects found_;
  std::set<unsigned> for_library_;  ///< where the arguments of the library's functions begin
};

}  // namespace

unsigned key_of(CXCursor variable) { return offset_of(clang_getCanonicalCursor(variable)); }

Effects effects_of(CXCursor code) { return EffectFinder().run(code); }

std::optional<CXCursor> table_read_by(CXCursor expression) {
  if (stripped(expression).kind == CXCursor_BinaryOperator) return std::nullopt;
  const Access access = access_of(expression, true);
  return access.is_keyed ? access.variable : std::nullopt;
}

bool is_printer(std::string_view name) {
  return matches(name,
                 "^(v?[fd]?w?printf(_s)?|f?putw?[cs](_unlocked)?|putw?char(_unlocked)?|"
                 "f?writev?|print(ln)?|system)$");
}

}  // namespace unfold::capture
