#include "unfold/languages/c/instrument/variables.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace unfold::capture {
namespace {

constexpr const char* unknown_value = R"(unfold_variable("", 0, 0, unfold_no_variable))";

std::string address_of(const std::string& value, const Program& program) {
  return fmt::format("(const void*){}({})",
                     program.language == Language::c ? "&" : "__builtin_addressof", value);
}

bool has_run_time_size(CXType type) {
  const CXTypeKind kind = clang_getCanonicalType(type).kind;
  return kind == CXType_VariableArray || kind == CXType_DependentSizedArray ||
         (is_array(type) && has_run_time_size(element_of(type)));
}

/// A call of `hook`, which has its first arguments already, and any that give the value's shape.
std::string telling(const std::string& hook, CXCursor variable, const std::string& value,
                    const std::string& rest, const Program& program) {
  CXType type = referred_type(clang_getCursorType(variable));
  const bool is_parameter =
      variable.kind == CXCursor_ParmDecl && !is_reference(clang_getCursorType(variable));
  const bool is_pointer = type.kind == CXType_Pointer || (is_parameter && is_array(type));
  std::string item = value;
  std::string shapes;
  int count = 0;
  for (; has_run_time_size(is_pointer && count == 0 ? element_of(type) : type); ++count) {
    shapes = fmt::format(
        ", unfold_reshape('{}', {}){}", is_pointer && count == 0 ? 'p' : 'a',
        is_pointer && count == 0 ? "sizeof(void*)" : fmt::format("sizeof {}", item), shapes);
    item += "[0]";
    type = element_of(type);
  }
  constexpr int most_shapes = 2;
  if (count > most_shapes || (count > 0 && hook.starts_with("unfold_global"))) {
    return fmt::format("{}0, 0, {})", hook, rest);
  }
  return fmt::format("{}{}, {}, {}){}", hook, count > 0 ? "&" + value : address_of(value, program),
                     is_parameter && count == 0 ? program.types.describe_parameter(item, type)
                                                : program.types.describe(item, type),
                     rest, shapes);
}

std::string hints_within(const Definition& function, CXCursor variable, const Program& program) {
  return std::to_string(program.types.hints(variable, program.source.text(span_of(function.body))));
}

/// The `self` that a recursive lambda is given, to call itself by.
bool is_self(const std::string& name, const Definition& function, const Program& program) {
  return function.is_lambda() && matches(program.source.text(span_of(function.body)),
                                         fmt::format(R"(\b{0}\s*\(\s*{0}\b)", name));
}

std::string code_for(CXCursor parameter, const std::string& name, const Definition& function,
                     const Program& program) {
  if (program.bare) return unknown_value;
  if (is_pack(parameter)) return "::unfold_probe::pack(" + name + "...)";
  return telling(fmt::format(R"(unfold_variable("{}", )", name), parameter, name,
                 hints_within(function, parameter, program) +
                     (name_of(parameter).empty() ? " | unfold_no_variable" : ""),
                 program);
}

/// Nothing if it is private, or in a template or a function.
std::optional<std::string> global_name(CXCursor variable, Language language) {
  if (language == Language::c) {
    const CXCursor around = clang_getCursorLexicalParent(clang_getCanonicalCursor(variable));
    return is_function(around) ? std::nullopt : std::optional(name_of(variable));
  }
  std::string name;
  for (CXCursor part = variable; clang_isDeclaration(part.kind) != 0;
       part = clang_getCursorSemanticParent(part)) {
    if (is_function(part) || is_in_template(part) ||
        clang_getCXXAccessSpecifier(part) > CX_CXXPublic) {
      return std::nullopt;
    }
    if (!name_of(part).empty()) name.insert(0, "::" + name_of(part));
  }
  return name;
}

/// Whether the function can name it as it begins.
bool is_at_hand(CXCursor variable, const Definition& function) {
  if (clang_Cursor_isBitField(variable) != 0) return false;
  if (function.effects.used.contains(key_of(variable))) return true;
  const bool has_this = function.cursor.kind != CXCursor_LambdaExpr && !function.self &&
                        clang_CXXMethod_isStatic(function.cursor) == 0;
  return !function.owner.empty() && (has_this || variable.kind != CXCursor_FieldDecl) &&
         key_of(clang_getCursorSemanticParent(variable)) ==
             key_of(clang_getCursorSemanticParent(function.cursor));
}

/// Whether a traced call might be given a pointer or reference into it.
bool may_be_lent(CXCursor variable, const Definition& function, const Program& program) {
  const CXType type = clang_getCursorType(variable);
  const auto has = [&](std::string_view pattern) {
    const Span after{offset_of(variable) + 1, span_of(function.body).end};
    return matches(program.source.text(after),
                   fmt::format(fmt::runtime(pattern), name_of(variable)));
  };
  if (is_reference(type) || name_of(variable).empty()) return false;
  if (function.effects.lent.contains(key_of(variable))) return true;
  if (variable.kind == CXCursor_ParmDecl) return has(R"(\b{}\s*\.\s*(c_str|data|begin)\b)");
  if (!is_array(type)) return !is_scalar(type);
  return !is_scalar(element_of(type)) || has(R"(\b{}\b(?!\s*\[))");
}

bool is_on_stack(const Local& local) {
  return clang_Cursor_hasVarDeclGlobalStorage(local.cursor) != 1;
}

/// Whether the function has declared only statics by then.
bool stands_first(const Local& local, const Definition& function, const Program& program) {
  const Span body = span_of(function.body);
  return body.holds(local.mark.offset) &&
         matches(program.source.text({body.begin, local.mark.offset}),
                 R"(^\{(\s*static\b[^;]*;)+$)");
}

/// Whether it has no value yet, and a filling can be told from any that it may be given.
bool is_unset(const Local& local, const Program& program) {
  CXType type = clang_getCursorType(local.cursor);
  while (is_array(type)) type = element_of(type);
  const CXTypeKind kind = clang_getCanonicalType(type).kind;
  const std::string name = name_of(local.cursor);
  const std::string_view rest = program.source.text({offset_of(local.cursor), local.mark.offset});
  return local.mark.form == Mark::Form::statement && clang_isPODType(type) != 0 &&
         !is_constant(type) && kind != CXType_UChar && kind != CXType_SChar &&
         matches(rest, fmt::format(R"((?s)^{0}\s*(\[[^\]]*\]\s*)*[,;](?!.*\b{0}\b))", name));
}

std::string alive(CXCursor variable, bool is_unset, const Program& program) {
  const std::string name = name_of(variable);
  const bool is_plain = is_array(clang_getCursorType(variable));
  return fmt::format("unfold_alive({}, sizeof({}), {:d})",
                     is_plain ? "&" + name : address_of(name, program), name, is_unset);
}

}  // namespace

std::vector<std::string> template_numbers_of(const Definition& function, const Program& program) {
  std::vector<std::string> numbers;
  const auto add = [&](const auto& value) {
    numbers.push_back(fmt::format("::unfold_probe::constant({})", value));
  };
  for (const CXCursor child : children(function.cursor)) {
    if (child.kind != CXCursor_NonTypeTemplateParameter || name_of(child).empty()) continue;
    const bool is_many = matches(program.source.text(span_of(child)), R"(\.\.\.)");
    is_many ? (void)numbers.emplace_back(unknown_value) : add(name_of(child));
  }
  for (int index = 0; index < clang_Cursor_getNumTemplateArguments(function.cursor); ++index) {
    if (clang_Cursor_getTemplateArgumentKind(function.cursor, index) ==
        CXTemplateArgumentKind_Integral) {
      add(clang_Cursor_getTemplateArgumentValue(function.cursor, index));
    }
  }
  return numbers;
}

std::vector<Argument> arguments_of(const Definition& function, const Program& program) {
  std::vector<Argument> arguments;
  for (int number = 0; const CXCursor parameter : function.parameters) {
    const std::string name = name_of(parameter);
    ++number;
    if (name.empty()) {
      const std::string given = fmt::format("unfold_{}", number);
      if (!program.bare) program.source.insert(offset_of(parameter), given);
      arguments.push_back(
          {fmt::format("#{}", number), code_for(parameter, given, function, program)});
    } else if (!is_self(name, function, program)) {
      arguments.push_back({name, code_for(parameter, name, function, program)});
    }
  }
  if (clang_Cursor_isVariadic(function.cursor) != 0 && !function.parameters.empty()) {
    arguments.push_back({"...", unknown_value});
  }
  return arguments;
}

Argument this_argument(const Program& program) {
  return {"this", program.bare ? unknown_value
                               : R"(unfold_variable("this", this, ::unfold_probe::type_of(*this), )"
                                 "unfold_by_reference)"};
}

const Local* SharedVariables::as_static_local(CXCursor variable) const {
  for (const Definition& function : program_.survey.definitions) {
    for (const Local& local : function.variables) {
      if (!is_on_stack(local) && key_of(local.cursor) == key_of(variable)) return &local;
    }
  }
  return nullptr;
}

bool SharedVariables::can_show(CXCursor variable, const Definition& function) const {
  if (clang_getCursorTLSKind(variable) != CXTLS_None || clang_isInvalidDeclaration(variable) != 0) {
    return false;
  }
  if (clang_Cursor_hasVarDeclGlobalStorage(variable) != 1) return is_at_hand(variable, function);
  return !is_reference(clang_getCursorType(variable)) &&
         (as_static_local(variable) != nullptr || global_name(variable, program_.language) ||
          is_at_hand(variable, function));
}

std::vector<std::string> SharedVariables::show(const std::vector<CXCursor>& variables,
                                               const Definition& function, int number) {
  std::vector<std::string> at_entry;
  std::set<std::string> names;
  for (CXCursor variable : variables) {
    const std::string name = name_of(variable);
    if (!can_show(variable, function) || !names.insert(name).second) continue;
    // An array's size may be given only where it is defined.
    if (const CXCursor full = clang_getCursorDefinition(variable); is_users(full)) variable = full;
    const std::string hints = std::to_string(program_.types.hints(variable, ""));
    const auto hook = [&](std::string_view sort) {
      return fmt::format(R"(unfold_global{}({}, "{}", )", sort, number, name);
    };
    const bool is_global = clang_Cursor_hasVarDeclGlobalStorage(variable) == 1;
    if (const Local* local = as_static_local(variable)) {
      insert_at(local->mark,
                telling(hook(stands_first(*local, function, program_) ? "_at_entry" : ""), variable,
                        name, hints, program_),
                program_);
    } else if (const auto path = global_name(variable, program_.language); path && is_global) {
      globals_ += telling(hook(""), variable, *path, hints, program_) + ";\n";
    } else {
      at_entry.push_back(telling(fmt::format(R"(unfold_variable("{}", )", name), variable,
                                 variable.kind == CXCursor_FieldDecl ? "this->" + name : name,
                                 hints + " | unfold_shared", program_));
    }
  }
  return at_entry;
}

bool has_objects(const Definition& function, const Program& program) {
  const auto is_lent = [&](CXCursor variable) { return may_be_lent(variable, function, program); };
  return std::ranges::any_of(function.parameters, is_lent) ||
         std::ranges::any_of(function.variables, is_lent, &Local::cursor);
}

void probe_objects(const Definition& function, bool shows_locals, const Program& program) {
  const auto add = [&](Mark mark, const std::string& code) {
    insert_at(mark, function.is_constexpr ? at_run_time(code) : code, program);
  };
  if (function.body.kind == CXCursor_CompoundStmt && !must_stay_one_return(function)) {
    for (const CXCursor parameter : function.parameters) {
      const CXType type = clang_getCursorType(parameter);
      if (is_array(type) || is_pack(parameter)) continue;
      if (!may_be_lent(parameter, function, program)) continue;
      add({span_of(function.body).begin + 1}, alive(parameter, false, program));
    }
  }
  for (const Local& local : function.variables) {
    if (!is_on_stack(local)) continue;
    const std::string name = name_of(local.cursor);
    const bool unset = is_unset(local, program);
    const bool is_binding = local.cursor.kind != CXCursor_VarDecl;
    const bool needs_block = shows_locals && (unset || is_array(clang_getCursorType(local.cursor)));
    if (!is_binding && (needs_block || may_be_lent(local.cursor, function, program))) {
      add(local.mark, alive(local.cursor, unset, program));
    }
    if (!shows_locals) continue;
    add(local.mark, telling(fmt::format(R"(unfold_local("{}", )", name), local.cursor, name,
                            fmt::format("{}, {}, {}", hints_within(function, local.cursor, program),
                                        local.scope.begin, local.scope.end),
                            program));
  }
}

void probe_member_arrays(const Definition& function, const Program& program) {
  for (const Span span : function.member_arrays) {
    const std::string array = on_one_line(program.source.text(span));
    if (matches(array, R"([\w)\]]\s*\(|\+\+|--|[={])")) continue;  // it is to be worked out twice
    program.source.wrap(span, fmt::format("(unfold_member_array({0}, sizeof({0})),", array), ")");
  }
}

std::string derived_classes(const Program& program) {
  std::string code;
  const auto is_virtual = [](CXCursor member) { return clang_CXXMethod_isVirtual(member) != 0; };
  for (const CXCursor definition : program.survey.classes) {
    const std::string name = name_of(definition);
    const std::vector<CXCursor> members = children(definition);
    if (name.empty() || is_in_template(definition) ||
        clang_getCursorSemanticParent(definition).kind != CXCursor_TranslationUnit) {
      continue;
    }
    if (std::ranges::any_of(members, is_virtual) ||
        std::ranges::contains(members, CXCursor_CXXBaseSpecifier, &CXCursor::kind)) {
      code +=
          fmt::format("unfold_derived(\"{0}{1}\", &::unfold_probe::Type<struct ::{1} >::type);\n",
                      name.size(), name);
    }
  }
  return code;
}

}  // namespace unfold::capture
