// Writes the probes into the program. Text is only ever added, and a function's body stays where it
// is, so its parameters, static variables and __func__ are what they were.
#pragma once

#include "unfold/languages/c/instrument/survey.hpp"

namespace unfold::capture {

/// A value that a call is shown with.
struct Argument {
  std::string name;
  std::string code;  ///< puts the value, and ends it
};

struct Program {
  Preprocessed& source;
  const Survey& survey;
  Language language;
  /// Leaves out values and lines, for a program that does not compile with them.
  bool bare = false;
};

/// Its template's numbers and its parameters. An unnamed parameter is given a name.
std::vector<Argument> arguments_of(const Definition& function, const Program& program);
Argument this_argument();

/// Insertions at one place keep their order, so make these in the order that they stand here.
void probe_entry(const Definition& function, int number, const std::vector<Argument>& arguments,
                 const Program& program);
void probe_result_type(const Definition& function, const Program& program);
void probe_watch(const Definition& function, int number, const Program& program);
void probe_landings(const Definition& function, const Program& program);
void probe_line(const Definition& caller, Mark mark, int line, const Program& program);
void probe_returns(const Definition& function, const Program& program);
void probe_jumps(const Definition& function, const Program& program);
void probe_classes(const Program& program);
void probe_streams(const Program& program);

/// An expression that does nothing while the compiler is working out a constant.
std::string at_run_time(const std::string& expression);
/// Whether the body is one return statement, which is all that constexpr allowed in C++11.
bool must_stay_one_return(const Definition& function);

}  // namespace unfold::capture
