#include "unfold/languages/c/instrument/probes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "unfold/core/words.hpp"
#include "unfold/languages/c/instrument/values.hpp"

namespace unfold::capture {
namespace {

/// Whether the function itself reads up to the NUL, so that the probe may too: it prints or
/// measures the string, or tests for its end, and is not still building it.
bool is_used_as_string(const std::string& name, std::string_view body) {
  const auto has = [&](std::string_view pattern) {
    return matches(body, fmt::format(fmt::runtime(pattern), name));
  };
  if (has(R"(\b{0}\s*\[[^\]]*\]\s*=\s*('\\0'|0)\s*;|%p|%\.[*\d]+s)")) return false;
  return has(R"(\b(str(len|cmp|chr|rchr|str|dup)|f?puts|f?printf)\s*\([^;]*(?<![*&\w]){0}\s*[,)])") ||
         has(R"(<<\s*{0}\s*(<<|;))") ||
         has(R"((\*\s*{0}|\b{0}\s*\[[^\]]*\])\s*[=!]=\s*('\\0'|0\b))") ||
         has(R"((\b(if|while)\s*\(|!)\s*(\*\s*{0}|{0}\s*\[[^\]]*\])\s*(\)|&&|\|\|))");
}

/// The `self` that a recursive lambda is given, to call itself by.
bool is_self(const std::string& name, const Definition& function, std::string_view body) {
  return function.is_lambda() && matches(body, fmt::format(R"(\b{0}\s*\(\s*{0}\b)", name));
}

Argument argument(const std::string& name, const std::string& put) {
  return {name, put + ", unfold_end_value()"};
}

Argument argument_for(CXCursor parameter, const std::string& name, const Program& program) {
  if (program.bare) return argument(name, "unfold_put_unknown()");
  const std::string_view type =
      program.source.text({span_of(parameter).begin, offset_of(parameter)});
  if (trimmed(type).ends_with("...")) return {name, "::unfold_probe::pack(" + name + "...)"};
  return argument(name, put_value(name, clang_getCursorType(parameter), program.language));
}

/// The `n` of `template <int n>`, or the 0 of a specialisation `f<0>`.
std::vector<Argument> template_numbers(const Definition& function, const Program& program) {
  std::vector<Argument> arguments;
  for (const CXCursor child : children(function.cursor)) {
    if (child.kind != CXCursor_NonTypeTemplateParameter || name_of(child).empty()) continue;
    arguments.push_back(argument_for(child, name_of(child), program));
  }
  for (int index = 0; index < clang_Cursor_getNumTemplateArguments(function.cursor); ++index) {
    if (clang_Cursor_getTemplateArgumentKind(function.cursor, index) !=
        CXTemplateArgumentKind_Integral)
      continue;
    const long long number = clang_Cursor_getTemplateArgumentValue(function.cursor, index);
    arguments.push_back(
        argument(fmt::format("<{}>", index + 1), fmt::format(R"(unfold_put("{}"))", number)));
  }
  return arguments;
}

/// Adds declarations at the start of the body.
void begin_with(const Definition& function, const std::string& code, const Program& program) {
  const Span body = span_of(function.body);
  if (function.body.kind == CXCursor_CompoundStmt)
    return program.source.insert(body.begin + 1, code);
  program.source.insert(body.begin, "{ " + code);
  program.source.insert(body.end, "}");
}

/// Where the expression starts in a function that is one return statement.
unsigned after_return(const Definition& function) {
  return span_of(function.returns.front()).begin + sizeof "return" - 1;
}

}  // namespace

std::string at_run_time(const std::string& expression) {
  return fmt::format("(__builtin_is_constant_evaluated() ? (void)0 : (void)({}))", expression);
}

bool must_stay_one_return(const Definition& function) {
  const std::vector<CXCursor> statements = children(function.body);
  return function.is_constexpr && statements.size() == 1 &&
         statements[0].kind == CXCursor_ReturnStmt && !children(statements[0]).empty();
}

Argument this_argument() { return argument("this", "unfold_put_pointer(this)"); }

std::vector<Argument> arguments_of(const Definition& function, const Program& program) {
  std::vector<Argument> arguments = template_numbers(function, program);
  const std::string_view body = program.source.text(span_of(function.body));
  for (int number = 0; const CXCursor parameter : function.parameters) {
    const std::string name = name_of(parameter);
    ++number;
    if (name.empty()) {
      const std::string given = fmt::format("unfold_{}", number);
      if (!program.bare) program.source.insert(offset_of(parameter), given);
      arguments.push_back(
          {fmt::format("#{}", number), argument_for(parameter, given, program).code});
    } else if (!program.bare && is_char_pointer(clang_getCursorType(parameter)) &&
               is_used_as_string(name, body)) {
      arguments.push_back(argument(name, "unfold_put_guarded_string(" + name + ")"));
    } else if (!is_self(name, function, body)) {
      arguments.push_back(argument_for(parameter, name, program));
    }
  }
  if (clang_Cursor_isVariadic(function.cursor) != 0 && !function.parameters.empty()) {
    arguments.push_back(argument("...", "unfold_put_unknown()"));
  }
  return arguments;
}

void probe_entry(const Definition& function, int number, const std::vector<Argument>& arguments,
                 const Program& program) {
  std::string enter = "unfold_clear_values(), ";
  for (const Argument& argument : arguments) enter += argument.code + ", ";
  enter += fmt::format("unfold_enter({})", number);
  if (must_stay_one_return(function)) {
    program.source.insert(after_return(function), at_run_time(enter) + ",");
  } else if (function.is_constexpr) {
    begin_with(function, at_run_time(enter) + ";", program);
  } else {
    begin_with(
        function,
        "const int unfold_call __attribute__((__cleanup__(unfold_leave))) = (" + enter + ");",
        program);
  }
}

void probe_watch(const Definition& function, int number, const Program& program) {
  begin_with(function,
             fmt::format("const int unfold_watched __attribute__((__cleanup__(unfold_unwatch))) = "
                         "unfold_watch({});",
                         number),
             program);
}

void probe_landings(const Definition& function, const Program& program) {
  if (function.handlers.empty() && function.setjmps.empty()) return;
  const bool has_initialisers =
      function.cursor.kind == CXCursor_Constructor || function.cursor.kind == CXCursor_Destructor;
  if (function.is_constexpr || (has_initialisers && function.body.kind != CXCursor_CompoundStmt)) {
    return;
  }
  begin_with(function, "const volatile int unfold_level = unfold_depth();", program);
  for (const CXCursor handler : function.handlers) {
    program.source.insert(span_of(children(handler).back()).begin + 1,
                          "unfold_caught(unfold_level);");
  }
}

void probe_line(const Definition& caller, Mark mark, int line, const Program& program) {
  std::string code = fmt::format("unfold_at({})", line);
  if (program.language == Language::cpp) code = at_run_time(code);
  if (must_stay_one_return(caller)) {
    // Where there is no probe for the result, its braces could not follow a comma.
    if (children(caller.returns.front()).front().kind == CXCursor_InitListExpr) return;
    return program.source.insert(after_return(caller), code + ",");
  }
  switch (mark.form) {
    case Mark::Form::expression: code += ','; break;
    case Mark::Form::statement: code += ';'; break;
    case Mark::Form::branch: code = "if (" + code + ", 0) {} else";
  }
  program.source.insert(mark.offset, code);
}

void probe_jumps(const Definition& function, const Program& program) {
  for (const CXCursor call : function.setjmps) {
    program.source.insert(span_of(call).begin, "unfold_landed(");
    program.source.insert(span_of(call).end, ", &unfold_level)");
  }
}

void probe_classes(const Program& program) {
  for (const CXCursor definition : program.survey.classes) {
    const Span span = span_of(definition);
    if (clang_Cursor_isAnonymousRecordDecl(definition) != 0) continue;
    if (!program.source.text(span).ends_with('}')) continue;
    program.source.insert(span.end - 1, showing_members(definition));
  }
}

void probe_streams(const Program& program) {
  const std::string& text = program.source.outline();
  constexpr const char* other_ways =
      R"(\b(sync_with_stdio|w(rite|ritev|printf|cout)|f?putw(s|c|char)|dprintf|f(re|d)open|dup2)"
      R"(|system|popen|v?fork|exec[lv]\w*|posix_spawnp?|_[eE]xit|syscall)\b)";
  if (!matches(text, other_ways)) return;
  const bool has_own_buffer = matches(text, "sync_with_stdio") && matches(text, R"(\bcout\b)");
  program.source.insert(
      static_cast<unsigned>(text.size()),
      fmt::format(
          "{} void unfold_flush_others(void) {{ {} }}\n",
          program.language == Language::cpp ? R"(extern "C")" : "",
          has_own_buffer ? "if (::std::cout.rdbuf()) ::std::cout.rdbuf()->pubsync();" : ""));
}

}  // namespace unfold::capture
