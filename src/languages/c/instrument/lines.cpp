#include "unfold/languages/c/instrument/lines.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "unfold/core/error.hpp"
#include "unfold/host/input.hpp"
#include "unfold/languages/c/instrument/sight.hpp"

namespace unfold::capture {
namespace {

/// The preprocessor has spelled out the null pointer.
std::string as_written(std::string_view expression) {
  std::string text = on_one_line(expression);
  for (const std::string_view null : {"__null", "((void *)0)", "((void*)0)"}) {
    for (std::size_t at = 0; (at = text.find(null)) != std::string::npos;) {
      text.replace(at, null.size(), "NULL");
    }
  }
  return text;
}

/// Whether it stays what it is, with a comma before it.
bool can_follow_comma(CXCursor operand, CXCursor call, const Program& program) {
  const Span span = span_of(operand);
  if (span.begin >= span.end || !span_of(call).holds(span.begin)) return false;
  const CXCursor inner = stripped(operand);
  const CXType type = clang_getCursorType(operand);
  const bool is_function_name = inner.kind == CXCursor_DeclRefExpr &&
                                !is_scalar(clang_getCursorType(inner)) &&
                                clang_getCursorReferenced(inner).kind != CXCursor_VarDecl &&
                                clang_getCursorReferenced(inner).kind != CXCursor_ParmDecl;
  const std::string_view text = program.source.text(span);
  const bool is_null = matches(text, R"(^[\s(]*(0|__null)[\s)]*$)") &&
                       (!is_scalar(type) || element_of(type).kind != CXType_Invalid);
  return !is_function_name && !is_null && !text.starts_with('{') && !text.ends_with("...") &&
         (is_scalar(type) || !program.survey.moves_are_visible);
}

}  // namespace

int line_of(unsigned offset, const Program& program, Plan& plan) {
  const Place place = program.source.place(offset);
  if (place.line >= lines_in_a_file) return 0;
  if (place.in_subject) return place.line;
  auto header = std::ranges::find(plan.headers, place.file, &Header::file);
  if (header == plan.headers.end()) {
    try {
      constexpr std::size_t largest_header = 1'000'000;
      header = plan.headers.insert(
          header, {std::string(place.file), read_file(place.file, largest_header)});
    } catch (const Error&) {
      return 0;
    }
  }
  return static_cast<int>(header - plan.headers.begin() + 1) * lines_in_a_file + place.line;
}

/// Arguments are worked out just before their call, so a mark in one changes no order.
std::optional<Span> LineProbes::markable_part(const Site& site) const {
  const CXCursor call = site.reference->cursor;
  if (call.kind != CXCursor_CallExpr) return std::nullopt;
  std::vector<CXCursor> operands = arguments_in(call);
  if (site.kind == Site::Kind::print && site.reference->name == "operator<<") {
    operands.erase(operands.begin());
  } else if (site.reference->on_other_object) {
    operands.push_back(children(stripped(children(call).front())).front());
  }
  for (const CXCursor operand : operands) {
    if (can_follow_comma(operand, call, program_)) return span_of(operand);
  }
  return std::nullopt;
}

void LineProbes::insert(Mark mark, std::string code) const {
  if (program_.language == Language::cpp) code = at_run_time(code);
  if (!must_stay_one_return(function_)) return insert_at(mark, code, program_);
  // Where there is no probe for the result, its braces could not follow a comma.
  if (children(function_.returns.front()).front().kind == CXCursor_InitListExpr) return;
  insert_at({after_return(function_), Mark::Form::expression}, code, program_);
}

void LineProbes::probe_statements(std::optional<Detail> detail) {
  const auto statement_at = [&](Mark mark) -> Statement& {
    return statements_.try_emplace(mark.offset, Statement{mark, line_at(mark.offset)})
        .first->second;
  };
  for (const Site& site : sites_) {
    Statement& statement = statement_at(*site.reference->mark);
    statement.prints |= site.kind == Site::Kind::print;
    if (statement.is_settled || site.reference->name == "operator<<" || markable_part(site))
      continue;
    statement.line = line_at(site.reference->offset);
    statement.is_settled = true;
  }
  if (detail == Detail::lines) {
    for (const Mark mark : function_.statements) statement_at(mark).steps = true;
  }
  for (const auto& [offset, statement] : statements_) {
    insert(statement.mark,
           fmt::format("unfold_at({}, {}, 0{}{})", statement.line, detail ? offset : 0,
                       statement.prints ? " | unfold_prints" : "",
                       statement.steps ? " | unfold_steps" : ""));
  }
}

void LineProbes::probe_exits() {
  const auto take = [&](Mark mark, ExitPoint exit) {
    plan_.exits.push_back(std::move(exit));
    insert(mark, fmt::format("unfold_take_exit({}, {})", plan_.exits.size(), mark.offset));
  };
  for (const CXCursor statement : function_.returns) {
    const Span span = span_of(statement);
    const bool makes_call = std::ranges::any_of(sites_, [&](const Site& site) {
      return site.kind == Site::Kind::traced_call && span.holds(site.reference->offset);
    });
    take(
        {span.begin, Mark::Form::branch},
        {line_at(span.begin), !makes_call && recalls(statement, function_),
         makes_call ? as_written(program_.source.text(span_of(children(statement).front()))) : ""});
  }
  if (function_.body.kind != CXCursor_CompoundStmt || must_stay_one_return(function_)) return;
  const unsigned end = span_of(function_.body).end - 1;
  take({end}, {line_at(end)});
}

void LineProbes::probe_arguments() {
  for (const Site& site : sites_) {
    const int line = line_at(site.reference->offset);
    if (site.kind == Site::Kind::way_to_call) continue;
    if (line == statements_.at(site.reference->mark->offset).line) continue;
    std::string code = site.kind == Site::Kind::print ? fmt::format("unfold_at({}, 0, 0)", line)
                                                      : fmt::format("unfold_call_at({})", line);
    if (program_.language == Language::cpp) code = at_run_time(code);
    if (const auto part = markable_part(site)) program_.source.wrap(*part, "(" + code + ",", ")");
  }
}

}  // namespace unfold::capture
