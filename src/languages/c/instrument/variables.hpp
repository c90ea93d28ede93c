// The probes that tell the runtime of variables, and of the objects that pointers may lead to.
#pragma once

#include "unfold/languages/c/instrument/probes.hpp"

namespace unfold::capture {

/// The code for the `n` of `template <int n>`, or the 0 of a specialisation `f<0>`.
std::vector<std::string> template_numbers_of(const Definition& function, const Program& program);
/// An unnamed parameter is given a name.
std::vector<Argument> arguments_of(const Definition& function, const Program& program);
Argument this_argument(const Program& program);

/// A traced function's globals, statics, fields and captures.
class SharedVariables {
 public:
  explicit SharedVariables(const Program& program) : program_(program) {}

  /// Returns the code for those that only the function itself can name, to follow its arguments.
  std::vector<std::string> show(const std::vector<CXCursor>& variables, const Definition& function,
                                int number);
  /// Whether the function could show it.
  bool can_show(CXCursor variable, const Definition& function) const;
  /// Statements for the end of the program, to run before it starts.
  const std::string& globals() const { return globals_; }

 private:
  const Local* as_static_local(CXCursor variable) const;

  const Program& program_;
  std::string globals_;
};

/// Whether `probe_objects` has anything to do.
bool has_objects(const Definition& function, const Program& program);
/// `shows_locals` is for a traced function, if they are asked for.
void probe_objects(const Definition& function, bool shows_locals, const Program& program);
void probe_member_arrays(const Definition& function, const Program& program);
/// Statements for the end of the program, by which a pointer to a base class finds its object's
/// own.
std::string derived_classes(const Program& program);

}  // namespace unfold::capture
