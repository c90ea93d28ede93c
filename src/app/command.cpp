#include "unfold/app/command.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {

std::span<const Command> commands() {
  static const std::vector<Command> table = {
      moves_command(), trace_command(),  explain_command(), tree_command(),
      steps_command(), states_command(), compare_command(), count_command(),
      at_command(),    check_command(),  grade_command(),   worksheet_command(),
  };
  return table;
}

const Command& command_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  const std::string hint = suggestion(name, names);
  fail("unknown command {}{}", in_quotes(name), hint.empty() ? "; use " + one_of(names) : hint);
}

std::vector<OptionGroup> all_groups(const Command& command) {
  std::vector<OptionGroup> groups = command.groups;
  groups.push_back({"General",
                    {{"output", "FILE", "write to FILE, whose extension picks the format", 'o'},
                     {"format", "FORMAT", "the format, whatever the extension", 'f'},
                     {"config", "FILE", "read a course's options from FILE; the command line wins"},
                     {"help", "", "show this help", 'h'}}});
  return groups;
}

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options;
  for (const OptionGroup& group : all_groups(command)) {
    options.append_range(group.options);
  }
  return options;
}

std::vector<std::string_view> option_names(std::span<const Command> some_commands) {
  std::vector<std::string_view> names;
  for (const Command& command : some_commands) {
    for (const Option& option : all_options(command)) names.push_back(option.name);
  }
  return names;
}

void refuse_unknown(const Command& command, std::string_view word) {
  const std::string_view name =
      word.substr(0, word.find('=')).substr(word.starts_with("--") ? 2 : 1);
  std::vector<std::string_view> users;
  for (const Command& other : commands()) {
    if (std::ranges::contains(option_names({&other, 1}), name)) users.push_back(other.name);
  }
  if (!users.empty() && word.starts_with("--")) {
    fail("{} does not use --{}, which is for {}", command.name, name, one_of(users));
  }
  std::string hint = suggestion(name, option_names({&command, 1}));
  if (!hint.empty()) hint.insert(hint.find('\'') + 1, "--");
  fail("unknown option {}{}", in_quotes(word),
       hint.empty() ? fmt::format("; see 'unfold {} --help'", command.name) : hint);
}

}  // namespace unfold::app
