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

/// A trace does not record which line printed. This is the line of the function at `opening` whose
/// string literals spell the most of `printed`; or 0 if none does, or two do equally.
int printing_line(const std::vector<std::string>& lines, int opening, std::string_view printed);

}  // namespace unfold
