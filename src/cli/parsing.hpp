// The only user of Boost.Program_options.
#pragma once

#include "unfold/app/command.hpp"

namespace unfold::cli {

/// The request in the words after a command's name, with the defaults from its config file.
app::Request parse_request(const app::Command& command, const std::vector<std::string>& words);

}  // namespace unfold::cli
