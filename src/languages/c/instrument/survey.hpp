// One walk over the user's code, to find its functions and what each of them calls.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <set>

#include "unfold/languages/c/instrument/effects.hpp"

namespace unfold::capture {

/// Where to tell the probe of a call's line. It is in front of a whole statement or condition, as
/// anything closer might change the order in which the compiler evaluates an expression.
struct Mark {
  enum class Form { expression, statement, branch };

  unsigned offset = 0;
  Form form = Form::statement;
};

struct Reference {
  enum class Kind {
    call,        ///< of the function that is `declared`
    dispatched,  ///< of a virtual function with this name
    dependent,   ///< of some function with this name, in a template
    indirect,    ///< through a pointer or an object
    mention,     ///< the function that is `declared`, or else is named, is used as a value
    print,       ///< of something in the library that may write to standard output
  };

  Kind kind = Kind::call;
  std::optional<unsigned> declared;
  std::string name;
  std::optional<int> arguments;
  unsigned offset = 0;
  std::optional<Mark> mark;
  bool on_other_object = false;
  bool constant = false;  ///< where the compiler may work out the result
  CXCursor cursor{};      ///< the call, if it is one
};

struct Local {
  CXCursor cursor;
  Span scope;
  Mark mark;  ///< the first place after its declaration where a probe can stand
};

/// A function or lambda with a body.
struct Definition {
  CXCursor cursor{};
  CXCursor body{};
  std::string name;
  std::string owner;  ///< its class, if any
  std::vector<CXCursor> parameters;
  std::vector<CXCursor> returns;
  std::vector<CXCursor> handlers;  ///< its catch blocks
  std::vector<CXCursor> setjmps;
  std::vector<Reference> references;
  std::set<std::string> locals;  ///< its parameters too
  std::vector<Local> variables;
  std::vector<Mark> statements;     ///< and the conditions of its loops
  std::vector<Span> member_arrays;  ///< where one is taken as a pointer
  Effects effects;
  std::optional<CXCursor> self;      ///< an explicit `this` parameter
  std::optional<SyntaxError> error;  ///< the first thing in it that libclang could not read
  bool is_constexpr = false;
  bool has_loop = false;

  bool prints() const {
    return std::ranges::contains(references, Reference::Kind::print, &Reference::kind);
  }
  bool is_lambda() const { return cursor.kind == CXCursor_LambdaExpr; }
  std::string full_name() const { return owner.empty() ? name : owner + "::" + name; }
};

struct Survey {
  std::deque<Definition> definitions;
  Definition outside;  ///< holds the references that are in no function
  std::vector<CXCursor> classes;
  /// Whether some class has its own copy or move constructor or destructor, and so could tell if a
  /// result were moved once more.
  bool moves_are_visible = false;
  std::vector<std::string> notes;
};

Survey survey(const Syntax& syntax, const Preprocessed& source);

}  // namespace unfold::capture
