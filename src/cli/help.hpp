#pragma once

#include <string>

#include "unfold/app/command.hpp"
#include "unfold/core/writer.hpp"

namespace unfold::cli {

using app::Command;
using app::commands;
using app::Option;
using app::OptionGroup;

constexpr std::string_view introduction =
    "Shows how a recursion unfolds. A SUBJECT is a number of disks (3), a call as a\n"
    "textbook writes it ('TH(3, X, Y, Z)'), a program in C, C++, Python or Java, a\n"
    "saved trace, or a recurrence ('T(n) = 2T(n/2) + n').";

void write_overview(Writer& out);
void write_help(const Command& command, Writer& out);

/// `-o, --output FILE`
std::string synopsis(const Option& option);
/// "text (default), csv or jsonl"
std::string format_list(const Command& command);

}  // namespace unfold::cli
