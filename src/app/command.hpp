// One description of each command drives parsing, help, the manual and shell completion.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "unfold/app/request.hpp"
#include "unfold/core/format.hpp"

namespace unfold::app {

class Job;

struct Option {
  std::string_view name;
  std::string_view value;  ///< `FILE`, or the choices as `light|dark`; empty for a flag
  std::string_view help;   ///< a phrase in lower case
  char letter = 0;
  bool repeatable = false;

  bool operator==(const Option&) const = default;
};

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;

  bool operator==(const OptionGroup&) const = default;
};

struct Example {
  std::string_view command;
  std::string_view comment;
};

struct Command {
  std::string_view name;
  std::string_view operands;    ///< `SUBJECT K`, `FILE...`
  std::string_view summary;     ///< a phrase in lower case
  std::vector<Format> formats;  ///< the default first
  /// Every command also has --output, --format, --config and --help.
  std::vector<OptionGroup> groups;
  std::vector<Example> examples;
  Status (*run)(const Job& job);
};

std::span<const Command> commands();
const Command& command_named(std::string_view name);

/// `command.groups`, and the options that all commands have.
std::vector<OptionGroup> all_groups(const Command& command);
std::vector<Option> all_options(const Command& command);
std::vector<std::string_view> option_names(std::span<const Command> some_commands);
/// Refuses an option, written with its dashes, that the command does not have.
[[noreturn]] void refuse_unknown(const Command& command, std::string_view word);

Command at_command();
Command check_command();
Command compare_command();
Command count_command();
Command explain_command();
Command grade_command();
Command moves_command();
Command states_command();
Command steps_command();
Command trace_command();
Command tree_command();
Command worksheet_command();

}  // namespace unfold::app
