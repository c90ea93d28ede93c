// What the instrumenter tells Unfold: a line for each fact, with tabs between its fields.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unfold::capture {

/// A function with a probe in it. Its place in the plan is its number in the log.
struct Probed {
  enum class Role {
    traced,
    suspected,  ///< traced, but shown only if its cycle of calls really recurses
    watched,    ///< not traced, but reported if it recurses
  };

  /// What a call may depend on or change.
  enum class Sight {
    arguments,
    settled,  ///< it also reads data that only the code outside it changes
    more,
    memo,  ///< more, and one of its exits recalls
  };

  std::string name;
  std::vector<std::string> parameters;  ///< the shown ones; a pack's name stands for all of it
  Role role = Role::traced;
  int line = 0;
  int cycle = 0;  ///< shared by functions that may call each other
  Sight sight = Sight::more;
  bool is_template = false;
  int template_numbers = 0;  ///< how many of the values in the log are part of its name
};

/// A return statement, or the end of a function. The log numbers them from 1.
struct ExitPoint {
  int line = 0;
  bool recalls = false;    ///< it returns an entry of a table that the function fills
  std::string expression;  ///< what it returns, if that makes a traced call
};

/// One of the user's own. The lines of the first are numbered from `lines_in_a_file`, and so on.
struct Header {
  std::string file;
  std::string text;
};
constexpr int lines_in_a_file = 1 << 20;

struct Plan {
  std::vector<Probed> functions;
  std::vector<ExitPoint> exits;
  std::vector<Header> headers;
  std::vector<std::string> defined;  ///< every function of the program
  std::vector<std::string> matched;  ///< the options that had an effect, such as "--function f"
  std::vector<std::string> notes;    ///< sentences about what cannot be traced
  bool has_status = true;            ///< false for `void main`
};

std::string plan_text(const Plan& plan);
Plan read_plan(std::string_view text);

}  // namespace unfold::capture
