// The probes in return statements.
#include <fmt/format.h>

#include "unfold/core/words.hpp"
#include "unfold/languages/c/instrument/probes.hpp"

namespace unfold::capture {
namespace {

struct ResultType {
  std::string spelling;  ///< empty if it is deduced
  CXType type{};         ///< invalid if it is not known

  bool is_void() const {
    return spelling == "void" || clang_getCanonicalType(type).kind == CXType_Void;
  }
};

ResultType result_type(const Definition& function, const Preprocessed& source) {
  ResultType result;
  if (function.is_lambda()) {
    // libclang does not give a lambda's type, so it is read from after the arrow.
    const unsigned start = function.parameters.empty() ? span_of(function.cursor).begin
                                                       : span_of(function.parameters.back()).end;
    const std::string_view head = source.text({start, span_of(function.body).begin});
    const std::size_t arrow = head.find("->", head.find(')'));
    if (arrow != std::string_view::npos) result.spelling = trimmed(head.substr(arrow + 2));
  } else {
    result.type = clang_getCursorResultType(function.cursor);
    result.spelling = spelling_of(result.type);
    constexpr std::string_view unnamed = "(anonymous namespace)::";
    for (std::size_t at = 0; (at = result.spelling.find(unnamed)) != std::string::npos;) {
      result.spelling.erase(at, unnamed.size());
    }
    const std::string_view head =
        source.text({span_of(function.cursor).begin, span_of(function.body).begin});
    if (matches(head, R"(^[^(]*\bauto\b(?![\s\S]*->))")) result.spelling = "auto";
  }
  if (matches(result.spelling, R"(\bauto\b)")) result.spelling.clear();
  return result;
}

class Returns {
 public:
  Returns(const Definition& function, const Program& program)
      : function_(function),
        program_(program),
        source_(program.source),
        result_(result_type(function, program.source)),
        leaves_(function.is_constexpr) {}

  void probe() {
    const bool is_c = program_.language == Language::c;
    for (const CXCursor statement : function_.returns) {
      const std::vector<CXCursor> inside = children(statement);
      if (inside.empty()) {
        before(statement, without_result());
      } else if (result_.is_void()) {
        around(inside[0], "(", "), " + without_result());
      } else if (program_.bare && !leaves_) {
        before(statement, "unfold_result(0, 0)");
      } else if (is_c) {
        probe_in_c(inside[0]);
      } else {
        probe_in_cpp(statement, inside[0]);
      }
    }
    probe_end();
  }

 private:
  void before(CXCursor statement, const std::string& code) {
    insert_at({span_of(statement).begin, Mark::Form::branch}, code, program_);
  }

  std::string without_result() const {
    return leaves_ ? at_run_time("unfold_no_result(), unfold_leave_innermost()")
                   : "unfold_no_result()";
  }

  void around(CXCursor expression, const std::string& start, const std::string& end) {
    source_.wrap(span_of(expression), start, end);
  }

  void probe_in_c(CXCursor expression) {
    around(expression, "__extension__({ unfold_result_type unfold_value = (",
           fmt::format("); unfold_result(&unfold_value, {}); unfold_value; }})",
                       program_.types.describe("unfold_value", result_.type)));
  }

  void probe_in_cpp(CXCursor statement, CXCursor expression) {
    const std::string_view text = source_.text(span_of(expression));
    const std::string& type = result_.spelling;
    const bool braced = text.starts_with('{');
    const auto pass = [&](std::string_view function, const std::string& more) {
      around(expression,
             fmt::format("::unfold_probe::{}<{} >({}", function, type, braced ? "" : "("),
             fmt::format("{}{})", braced ? "" : ")", more));
    };
    const bool is_plain = !type.empty() && is_scalar(result_.type);
    const bool by_reference = type.ends_with('&');
    if (is_plain && !leaves_) {
      const bool is_pointer = element_of(result_.type).kind != CXType_Invalid;
      pass("pass_scalar", is_pointer ? "" : ", " + program_.types.describe("0", result_.type));
    } else if (const std::string local = local_named(text);
               !local.empty() && !is_plain && !must_stay_one_return(function_)) {
      // Left as it is, a variable is built in the caller's place, or else moved there.
      before(statement, at_run_time(fmt::format("::unfold_probe::result({}, {})", local, leaves_)));
    } else if (!is_plain && !by_reference && !leaves_ && might_see_a_move()) {
      probe_in_place(statement, expression);
    } else if (type.empty()) {
      around(expression, fmt::format("::unfold_probe::Tap{{{}}}, (", leaves_), ")");
    } else {
      pass("pass", fmt::format(", {}", leaves_));
    }
  }

  /// Only the user's own classes can, alone or inside a container.
  bool might_see_a_move() const {
    if (!program_.survey.moves_are_visible) return false;
    if (result_.spelling.empty() || result_.type.kind == CXType_Invalid) return true;
    std::string users = "type-parameter";
    for (const CXCursor definition : program_.survey.classes) users += "|" + name_of(definition);
    return matches(spelling_of(clang_getCanonicalType(result_.type)), R"(\b()" + users + R"()\b)");
  }

  void probe_in_place(CXCursor statement, CXCursor expression) {
    if (source_.standard() < 201103) {
      return before(statement, "unfold_result(0, 0)");
    }
    const std::string arrow = result_.spelling.empty() ? "" : "-> " + result_.spelling;
    around(expression, "::unfold_probe::make([&]() " + arrow + " { return",
           "; }, ::unfold_probe::Rank<1>())");
  }

  std::string local_named(std::string_view text) const {
    while (text.starts_with('(') && text.ends_with(')')) {
      text = trimmed(text.substr(1, text.size() - 2));
    }
    return function_.locals.contains(std::string(text)) ? std::string(text) : "";
  }

  void probe_end() {
    if (function_.body.kind != CXCursor_CompoundStmt || must_stay_one_return(function_)) return;
    const unsigned end = span_of(function_.body).end - 1;
    if (leaves_ || result_.spelling.empty() || result_.is_void() || program_.bare ||
        function_.full_name() == "main") {
      return insert_at({end}, without_result(), program_);
    }
    if (!is_scalar(result_.type)) {
      return source_.insert(end,
                            program_.language == Language::c
                                ? "unfold_missing_result();"
                                : "::unfold_probe::Missing<" + result_.spelling + " >::result();");
    }
    source_.insert(end, fmt::format("return *(__typeof__({})*)unfold_missing_result();",
                                    program_.language == Language::c ? "unfold_result_type"
                                                                     : result_.spelling));
  }

  const Definition& function_;
  const Program& program_;
  Preprocessed& source_;
  ResultType result_;
  /// Whether each return must leave the call, as no variable can.
  bool leaves_;
};

}  // namespace

// A local variable may hide the name of the type, so it is taken before there are any.
void probe_result_type(const Definition& function, const Program& program) {
  if (program.language != Language::c || program.bare) return;
  program.source.insert(span_of(function.body).begin + 1,
                        fmt::format("typedef __typeof__({}) unfold_result_type;",
                                    result_type(function, program.source).spelling));
}

void probe_returns(const Definition& function, const Program& program) {
  Returns(function, program).probe();
}

}  // namespace unfold::capture
