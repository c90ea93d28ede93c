#include "unfold/cli/command.hpp"

namespace unfold::cli {

std::span<const Command> commands() {
  static const std::vector<Command> table = {
      moves_command(),   trace_command(), explain_command(), tree_command(),  steps_command(),
      compare_command(), count_command(), at_command(),      check_command(), worksheet_command(),
  };
  return table;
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
    options.insert(options.end(), group.options.begin(), group.options.end());
  }
  return options;
}

}  // namespace unfold::cli
