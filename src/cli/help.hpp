#pragma once

#include <string>

#include "cli/command.hpp"
#include "unfold/base/writer.hpp"

namespace unfold::cli {

void write_overview(Writer& out);
void write_help(const Command& command, Writer& out);

/// `-o, --output FILE`
std::string synopsis(const Option& option);
/// "text (default), csv or jsonl"
std::string format_list(const Command& command);

}  // namespace unfold::cli
