// What can be told from a program's text alone. Lines are numbered from 1.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unfold {

/// Printable, with tabs as spaces.
std::vector<std::string> source_lines(std::string_view source);

/// The line that closes the block which `opening` begins, judged by indentation.
int block_end(const std::vector<std::string>& lines, int opening);

}  // namespace unfold
