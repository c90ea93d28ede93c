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

  std::string name;
  std::vector<std::string> parameters;  ///< the shown ones; a pack's name stands for all of it
  Role role = Role::traced;
  int line = 0;   ///< 0 in another file
  int cycle = 0;  ///< shared by functions that may call each other
};

struct Plan {
  std::vector<Probed> functions;
  std::vector<std::string> defined;  ///< every function of the program
  std::vector<std::string> matched;  ///< the options that had an effect, such as "--function f"
  std::vector<std::string> notes;    ///< sentences about what cannot be traced
  bool has_status = true;            ///< false for `void main`
};

std::string plan_text(const Plan& plan);
Plan read_plan(std::string_view text);

}  // namespace unfold::capture
