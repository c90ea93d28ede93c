// What can be told from a program's text alone. Lines are numbered from 1.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unfold {

/// Printable, with tabs as spaces.
std::vector<std::string> source_lines(std::string_view source);

/// The last line of the block that `opening` begins, judged by indentation. It only decides what
/// to keep in sight.
int block_end(const std::vector<std::string>& lines, int opening);

}  // namespace unfold
