// Writes the probes into the program. A function's body stays where it is,
// so its parameters, static variables and __func__ are what they were.
#pragma once

#include "unfold/languages/c/instrument/survey.hpp"
#include "unfold/languages/c/instrument/types.hpp"

namespace unfold::capture {

/// A value that a call is shown with.
struct Argument {
  std::string name;
  std::string code;  ///< tells the runtime of it
};

struct Program {
  Preprocessed& source;
  const Survey& survey;
  Types& types;
  Language language;
  /// Leaves out values and lines, for a program that does not compile with them.
  bool bare = false;
};

/// `variables` is the code for its arguments, and then for its fields and captures.
void probe_entry(const Definition& function, int number, const std::vector<std::string>& variables,
                 const Program& program);
void probe_result_type(const Definition& function, const Program& program);
void probe_watch(const Definition& function, int number, const Program& program);
void probe_landings(const Definition& function, const Program& program);
void probe_scope(const Definition& function, const Program& program);
void probe_returns(const Definition& function, const Program& program);
void probe_jumps(const Definition& function, const Program& program);
void probe_classes(const Program& program);
void probe_streams(const Program& program);
/// So that the address of any of its variables can be taken.
void drop_register_keywords(const Definition& function, const Program& program);

/// Adds an expression, to be worked out before what stands at the mark.
void insert_at(Mark mark, const std::string& code, const Program& program);
void add_at_end(const std::string& code, const Program& program);

/// An expression that does nothing while the compiler is working out a constant.
std::string at_run_time(const std::string& expression);
/// Whether the body is one return statement, which is all that constexpr allowed in C++11.
bool must_stay_one_return(const Definition& function);
/// Where the expression starts in such a function.
unsigned after_return(const Definition& function);

}  // namespace unfold::capture
