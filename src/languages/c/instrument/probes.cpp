#include "unfold/languages/c/instrument/probes.hpp"

#include <fmt/format.h>

namespace unfold::capture {
namespace {

/// Adds declarations at the start of the body.
void begin_with(const Definition& function, const std::string& code, const Program& program) {
  const Span body = span_of(function.body);
  if (function.body.kind == CXCursor_CompoundStmt)
    return program.source.insert(body.begin + 1, code);
  program.source.insert(body.begin, "{ " + code);
  program.source.insert(body.end, "}");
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

unsigned after_return(const Definition& function) {
  return span_of(function.returns.front()).begin + sizeof "return" - 1;
}

void insert_at(Mark mark, const std::string& code, const Program& program) {
  program.source.insert(mark.offset, mark.form == Mark::Form::expression ? code + ','
                                     : mark.form == Mark::Form::statement
                                         ? code + ';'
                                         : "if (" + code + ", 0) {} else");
}

void add_at_end(const std::string& code, const Program& program) {
  program.source.insert(static_cast<unsigned>(program.source.outline().size()), code);
}

void drop_register_keywords(const Definition& function, const Program& program) {
  constexpr std::string_view keyword = "register";
  const auto drop = [&](CXCursor variable) {
    if (clang_Cursor_getStorageClass(variable) != CX_SC_Register) return;
    const auto at =
        static_cast<unsigned>(program.source.outline().rfind(keyword, offset_of(variable) - 1));
    program.source.blank_out({at, at + static_cast<unsigned>(keyword.size())});
  };
  for (const CXCursor parameter : function.parameters) drop(parameter);
  for (const Local& local : function.variables) drop(local.cursor);
}

void probe_entry(const Definition& function, int number, const std::vector<std::string>& variables,
                 const Program& program) {
  std::string enter = "unfold_begin(), ";
  for (const std::string& variable : variables) enter += variable + ", ";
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

void probe_scope(const Definition& function, const Program& program) {
  begin_with(function,
             "const struct unfold_scope unfold_own_scope "
             "__attribute__((__cleanup__(unfold_close_scope))) = unfold_open_scope();",
             program);
}

void probe_jumps(const Definition& function, const Program& program) {
  for (const CXCursor call : function.setjmps) {
    program.source.wrap(span_of(call), "unfold_landed(", ", &unfold_level)");
  }
}

void probe_classes(const Program& program) {
  for (const CXCursor definition : program.survey.classes) {
    const Span span = span_of(definition);
    if (clang_Cursor_isAnonymousRecordDecl(definition) != 0) continue;
    if (!program.source.text(span).ends_with('}')) continue;
    program.source.insert(span.end - 1, program.types.showing_members(definition));
  }
}

void probe_streams(const Program& program) {
  const std::string& text = program.source.outline();
  constexpr const char* other_ways =
      R"(\b(sync_with_stdio|w(rite|ritev|printf|cout)|f?putw(s|c|char)|dprintf|f(re|d)open|dup2)"
      R"(|system|popen|v?fork|exec[lv]\w*|posix_spawnp?|_[eE]xit|syscall)\b)";
  if (!matches(text, other_ways)) return;
  const bool has_own_buffer = matches(text, "sync_with_stdio") && matches(text, R"(\bcout\b)");
  add_at_end(
      fmt::format("{} void unfold_flush_others(void) {{ {} }}\n",
                  program.language == Language::cpp ? R"(extern "C")" : "",
                  has_own_buffer ? "if (::std::cout.rdbuf()) ::std::cout.rdbuf()->pubsync();" : ""),
      program);
}

}  // namespace unfold::capture
