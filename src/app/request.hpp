// The way in to every command, from a command line, a form or a test.
#pragma once

#include <string>
#include <vector>

#include "unfold/app/host.hpp"

namespace unfold::app {

/// An option's long name, without dashes, and its value. A flag's value is "true" or "false".
struct Setting {
  std::string name;
  std::string value;
};

struct Request {
  std::string command;
  std::vector<std::string> operands;
  /// What the user chose for this job. One that would have no effect is refused.
  std::vector<Setting> settings;
  /// A course's choices, for any command. They give way to `settings`, and may go unused.
  std::vector<Setting> defaults;
  /// For a traced program: the words after `--`.
  std::vector<std::string> passed_on;
};

/// As in diff. A job that cannot be done throws an Error, unless its report already says why.
enum class Status { done = 0, finding = 1, trouble = 2 };

Status perform(const Request& request, Host& host);

}  // namespace unfold::app
