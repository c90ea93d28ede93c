#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "unfold/core/count.hpp"

namespace unfold {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view ascii);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string_view>& parts, std::string_view separator);

/// 1,048,575
std::string grouped(const Count& count);
/// `grouped` up to 20 digits, and then "about 1.8e75".
std::string rounded(const Count& count);
/// "1 move", "7 moves"
std::string counted(const Count& count, std::string_view noun);
/// "403 MB"
std::string byte_size(const Count& bytes);

/// A user's value for a message: in quotes, printable and short.
std::string in_quotes(std::string_view value);
/// "a, b or c"
std::string one_of(const std::vector<std::string_view>& choices);
/// "; did you mean 'tree'?" if one of `choices` is close to `word`, or else nothing.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& choices);

}  // namespace unfold
