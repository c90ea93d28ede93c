// libclang's C interface, made easier to use.
#pragma once

#include <string>
#include <vector>

#include <clang-c/Index.h>

#include "unfold/languages/c/instrument/preprocessed.hpp"

namespace unfold::capture {

enum class Language { c, cpp };

struct SyntaxError {
  unsigned offset;
  std::string message;
};

/// The user's declarations. They last as long as the process.
struct Syntax {
  std::vector<CXCursor> declarations;
  std::vector<SyntaxError> errors;
};

/// Leaves a file in the folder `scratch`.
Syntax parse(const Preprocessed& source, Language language,
             const std::vector<std::filesystem::path>& include_folders,
             const std::filesystem::path& scratch, const std::filesystem::path& prelude);

/// Parses C++ that only includes headers, into a file that saves `parse` from reading them again.
void save_prelude(const Preprocessed& source,
                  const std::vector<std::filesystem::path>& include_folders,
                  const std::filesystem::path& prelude);

std::vector<CXCursor> children(CXCursor cursor);
std::string name_of(CXCursor cursor);
std::string spelling_of(CXType type);
Span span_of(CXCursor cursor);
/// Of a declaration's name, or of where an unnamed parameter's would be.
unsigned offset_of(CXCursor cursor);
/// Whether it is the user's, and not from a system header.
bool is_users(CXCursor cursor);
bool is_function(CXCursor cursor);
bool is_class(CXCursor cursor);
bool is_pack(CXCursor parameter);
bool is_in_template(CXCursor declaration);
/// The expression without its parentheses and implicit conversions.
CXCursor stripped(CXCursor expression);

/// Whether nothing of it can change, nor anything that it plainly leads to.
bool is_constant(CXType type);
/// The sign of a unary or binary operator.
std::string operator_of(CXCursor expression);
std::vector<CXCursor> arguments_in(CXCursor call);
/// Also in a template, where the function is not yet known. Empty for a call through a value.
std::string called_name(CXCursor call);
/// For a callee that is not yet known.
bool is_dependent_name(CXCursor callee);
bool may_name_users_function(CXCursor callee);

/// With each run of white space as one space.
std::string on_one_line(std::string_view text);
/// Whether a regular expression, in Perl's syntax, is found in the text.
bool matches(std::string_view text, const std::string& pattern);

}  // namespace unfold::capture
