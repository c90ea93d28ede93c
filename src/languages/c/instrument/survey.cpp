#include "unfold/languages/c/instrument/survey.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "unfold/core/unicode.hpp"
#include "unfold/languages/c/instrument/statements.hpp"
#include "unfold/languages/c/instrument/types.hpp"

namespace unfold::capture {
namespace {

/// What is known of the surroundings of a piece of syntax.
struct Context {
  Definition* function;
  std::optional<Mark> mark;
  std::string variable;  ///< the one being given a value, which a lambda is named after
  std::string callee;    ///< the name of the function being called
  bool constant = false;
  bool is_static = false;
  unsigned scope_end = 0;
};

bool is_name_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter < 0;
}

/// `f` for `a->f<T>`.
std::string last_name(std::string_view text) {
  for (int open = 0; !text.empty() && (open > 0 || !is_name_letter(text.back()));) {
    open += text.back() == '>' ? 1 : text.back() == '<' ? -1 : 0;
    text.remove_suffix(1);
  }
  return {std::find_if_not(text.rbegin(), text.rend(), is_name_letter).base(), text.end()};
}

/// A class template's constructor is spelled `Node<T>`.
std::string plain_name(CXCursor cursor) {
  const std::string name = name_of(cursor);
  return name.starts_with("operator") ? name : name.substr(0, name.find('<'));
}

/// The same for all declarations of a function, and for all instances of a template.
std::optional<unsigned> identity_of(CXCursor function) {
  const CXCursor first = clang_getCanonicalCursor(function);
  return is_users(first) ? std::optional(offset_of(first)) : std::nullopt;
}

bool is_output_stream(CXType type) {
  return matches(spelling_of(referred_type(type)), R"(^std::(\w+::)?(basic_)?ostream)");
}

class Surveyor {
 public:
  explicit Surveyor(const Preprocessed& source) : source_(source) {}

  Survey run(const Syntax& syntax) && {
    for (const CXCursor declaration : syntax.declarations) visit(declaration, {&found_.outside});
    for (const SyntaxError& error : syntax.errors) allow_for(error);
    return std::move(found_);
  }

 private:
  void visit(CXCursor cursor, Context context) {
    Definition& function = *context.function;
    if (is_function(cursor) || cursor.kind == CXCursor_LambdaExpr) return define(cursor, context);
    if (is_class(cursor) && clang_isCursorDefinition(cursor) != 0) {
      if (!seen_.insert(span_of(cursor).end).second) return;
      found_.classes.push_back(cursor);
    }
    switch (cursor.kind) {
      case CXCursor_ReturnStmt: add_once(function.returns, cursor); break;
      case CXCursor_CXXCatchStmt: add_once(function.handlers, cursor); break;
      case CXCursor_CallExpr: context.callee = note_call(cursor, context); break;
      case CXCursor_CXXDeleteExpr: note_lifetime(children(cursor).back(), "~", context); break;
      case CXCursor_CXXNewExpr:
        if (is_in_template(function.cursor)) note_lifetime(cursor, "", context);
        break;
      case CXCursor_CompoundStmt: context.scope_end = span_of(cursor).end; break;
      case CXCursor_MemberRefExpr: note_stream(cursor, context); break;
      case CXCursor_DeclRefExpr: note_stream(cursor, context); [[fallthrough]];
      case CXCursor_OverloadedDeclRef: note_mention(cursor, context); break;
      case CXCursor_StaticAssert:
      case CXCursor_EnumConstantDecl: context.constant = true; break;
      case CXCursor_VarDecl:
      case CXCursor_FieldDecl:
        context.variable = name_of(cursor);
        context.constant = clang_isConstQualifiedType(clang_getCursorType(cursor)) != 0;
        context.is_static = clang_Cursor_hasVarDeclGlobalStorage(cursor) == 1;
        function.locals.insert(context.variable);
        break;
      default: break;
    }
    function.has_loop |= is_loop(cursor);
    visit_inside(cursor, std::move(context));
  }

  void visit_inside(CXCursor cursor, Context context) {
    Definition& function = *context.function;
    const std::vector<CXCursor> inside = children(cursor);
    if (context.callee == "operator=" && cursor.kind == CXCursor_CallExpr) {
      context.variable = last_name(source_.text(span_of(inside.front())));
    }
    for (const CXCursor& child : inside) {
      Context own = context;
      if (const auto mark = mark_for(cursor, child, &child == &inside.back())) {
        own.mark = mark;
        if (is_step(cursor, inside, child)) function.statements.push_back(*mark);
      }
      note_declaration(cursor, child, inside.back(), context.scope_end, function);
      if (!context.is_static && !context.constant && is_member_array_as_pointer(cursor, child)) {
        function.member_arrays.push_back(span_of(child));
      }
      visit(child, std::move(own));
    }
  }

  /// libclang comes to some pieces of syntax twice.
  static void add_once(std::vector<CXCursor>& list, CXCursor cursor) {
    const auto is_same = [&](CXCursor other) { return offset_of(other) == offset_of(cursor); };
    if (std::ranges::none_of(list, is_same)) list.push_back(cursor);
  }

  void define(CXCursor cursor, const Context& outer) {
    if (cursor.kind == CXCursor_Destructor || clang_CXXConstructor_isCopyConstructor(cursor) != 0 ||
        clang_CXXConstructor_isMoveConstructor(cursor) != 0) {
      found_.moves_are_visible |= clang_CXXMethod_isDefaulted(cursor) == 0;
    }
    const std::vector<CXCursor> inside = children(cursor);
    if (inside.empty() || clang_isStatement(inside.back().kind) == 0) return;
    if (clang_CXXMethod_isDefaulted(cursor) != 0) return;
    if (!seen_.insert(span_of(inside.back()).begin).second) return;

    Definition& function = found_.definitions.emplace_back(Definition{cursor, inside.back()});
    if (function.is_lambda()) {
      function.name = outer.variable.empty() ? "lambda" : outer.variable;
      outer.function->references.push_back(
          {Reference::Kind::mention, offset_of(cursor), {}, {}, offset_of(cursor), outer.mark});
    } else {
      function.name = plain_name(cursor);
      const CXCursor parent = clang_getCursorSemanticParent(cursor);
      if (is_class(parent)) function.owner = plain_name(parent);
      function.is_constexpr = matches(source_.text({span_of(cursor).begin, offset_of(cursor)}),
                                      R"(\bconst(expr|eval)\b)");
    }
    for (const CXCursor child : inside) {
      if (child.kind == CXCursor_ParmDecl && is_own_parameter(child, function))
        add_parameter(child, function);
      visit(child, {&function});
    }
    function.effects = effects_of(function.is_lambda() ? function.body : cursor);
  }

  void add_parameter(CXCursor parameter, Definition& function) const {
    const std::string_view before =
        source_.text({span_of(function.cursor).begin, span_of(parameter).begin});
    if (matches(before, R"(\(\s*this\s+$)")) {
      function.self = parameter;
    } else {
      function.parameters.push_back(parameter);
    }
    function.locals.insert(name_of(parameter));
  }

  /// A return type such as `std::function<int(int)>` has parameters too.
  static bool is_own_parameter(CXCursor parameter, const Definition& function) {
    const CXCursor parent = clang_getCursorSemanticParent(parameter);
    return is_function(parent) && offset_of(parent) == offset_of(function.cursor);
  }

  /// Returns the callee's name.
  std::string note_call(CXCursor call, const Context& context) {
    const CXCursor target = clang_getCursorReferenced(call);
    const std::vector<CXCursor> inside = children(call);
    const CXCursor callee = inside.empty() ? clang_getNullCursor() : stripped(inside.front());
    Reference reference{.name = plain_name(target),
                        .arguments = clang_Cursor_getNumArguments(call),
                        .offset = span_of(call).begin,
                        .mark = context.mark,
                        .on_other_object = is_on_other_object(callee),
                        .constant = context.constant,
                        .cursor = call};
    if (std::ranges::contains(inside, CXCursor_PackExpansionExpr, &CXCursor::kind)) {
      reference.arguments.reset();
    }
    if (is_function(target)) {
      if (reference.name.ends_with("setjmp")) add_once(context.function->setjmps, call);
      reference.declared = identity_of(target);
      if (clang_Cursor_isDynamicCall(call) != 0) reference.kind = Reference::Kind::dispatched;
      if (!reference.declared && reference.name == "operator()") {
        reference.kind = Reference::Kind::indirect;
        reference.name = name_of(callee);
        if (reference.arguments) --*reference.arguments;
      }
    } else if (is_dependent_name(callee)) {
      const std::string_view text = source_.text(span_of(callee));
      if (!text.starts_with("std::")) reference.kind = Reference::Kind::dependent;
      reference.name = last_name(text);
    } else {
      reference.kind = Reference::Kind::indirect;
      if (is_self(context.function, callee)) reference.name = context.function->name;
    }
    context.function->references.push_back(reference);
    note_print(reference, target, context);
    return reference.name;
  }

  /// Code that is in another file may print too.
  void note_print(Reference call, CXCursor target, const Context& context) const {
    const bool is_elsewhere = target.kind == CXCursor_FunctionDecl && is_users(target) &&
                              clang_Cursor_isNull(clang_getCursorDefinition(target)) != 0;
    // Only since C++17 are the parts of a chain of << sure to be worked out in order.
    if (call.name == "operator<<" && !is_users(target) && source_.standard() >= 201703 &&
        is_output_stream(clang_getCursorType(call.cursor))) {
      call.offset = span_of(children(call.cursor).back()).begin;
    } else if (!is_elsewhere && (is_users(target) || !is_printer(call.name))) {
      return;
    }
    call.kind = Reference::Kind::print;
    context.function->references.push_back(std::move(call));
  }

  static void note_stream(CXCursor use, const Context& context) {
    if (!is_output_stream(clang_getCursorType(use))) return;
    context.function->references.push_back(
        {.kind = Reference::Kind::print, .offset = span_of(use).begin, .mark = context.mark});
  }

  /// As in `[](auto self, int n) { return self(self, n - 1); }`.
  static bool is_self(const Definition* function, CXCursor callee) {
    if (!function->is_lambda() || (!function->self && function->parameters.empty())) return false;
    return name_of(function->self ? *function->self : function->parameters[0]) == name_of(callee);
  }

  static bool is_on_other_object(CXCursor callee) {
    if (callee.kind != CXCursor_MemberRefExpr) return false;
    return std::ranges::any_of(children(callee), [](CXCursor object) {
      return clang_isExpression(object.kind) != 0 && stripped(object).kind != CXCursor_CXXThisExpr;
    });
  }

  /// The constructor or, with `prefix` "~", the destructor of what `pointer` points to.
  static void note_lifetime(CXCursor pointer, const std::string& prefix, const Context& context) {
    const CXType type = clang_getPointeeType(clang_getCursorType(pointer));
    context.function->references.push_back(
        {.kind = Reference::Kind::dependent,
         .name = prefix + plain_name(clang_getTypeDeclaration(type)),
         .offset = span_of(pointer).begin,
         .mark = context.mark,
         .on_other_object = true});
  }

  static void note_mention(CXCursor use, const Context& context) {
    const CXCursor target = clang_getCursorReferenced(use);
    const bool is_overloaded = use.kind == CXCursor_OverloadedDeclRef;
    if (!is_overloaded && !(is_function(target) && is_users(target))) return;
    const std::string name = name_of(is_overloaded ? use : target);
    if (name == context.callee) return;
    context.function->references.push_back(
        {.kind = Reference::Kind::mention,
         .declared = is_overloaded ? std::nullopt : identity_of(target),
         .name = name,
         .offset = offset_of(use),
         .mark = context.mark});
  }

  /// libclang drops what it cannot understand, so any name in that function may be a call.
  void allow_for(const SyntaxError& error) {
    const auto around = std::find_if(
        found_.definitions.rbegin(), found_.definitions.rend(),
        [&](const Definition& function) { return span_of(function.cursor).holds(error.offset); });
    if (around == found_.definitions.rend() || error.message.starts_with("function definition")) {
      const Place place = source_.place(error.offset);
      if (!unread_lines_.emplace(place.file, place.line).second) return;
      found_.notes.push_back(
          fmt::format("libclang cannot read line {} of {} ({}), so a function there is not traced",
                      place.line, printable(place.file), printable(error.message)));
      return;
    }
    if (around->error) return;
    around->error = error;
    const std::string_view body = source_.text(span_of(around->body));
    for (const Definition& other : found_.definitions) {
      if (!std::ranges::all_of(other.name, is_name_letter)) continue;
      if (!matches(body, R"(\b)" + other.name + R"(\s*[(<])")) continue;
      around->references.push_back({.kind = Reference::Kind::dependent,
                                    .name = other.name,
                                    .offset = span_of(around->body).begin});
    }
  }

  const Preprocessed& source_;
  Survey found_;
  std::set<unsigned> seen_;
  std::set<std::pair<std::string_view, int>> unread_lines_;
};

}  // namespace

Survey survey(const Syntax& syntax, const Preprocessed& source) {
  return Surveyor(source).run(syntax);
}

}  // namespace unfold::capture
