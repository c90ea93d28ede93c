// The only user of Boost.Program_options.
#pragma once

#include <filesystem>
#include <string>

#include "unfold/cli/command.hpp"

namespace unfold::cli {

/// An option with its value, or an operand, which has no name. A flag's value is "true".
struct Word {
  std::string name;
  std::string value;
};

std::vector<Word> parse_command_line(const Command& command, const std::vector<std::string>& words);

/// A config file serves a whole course, so it may hold any command's options.
std::vector<Word> parse_config(const std::filesystem::path& path);

}  // namespace unfold::cli
