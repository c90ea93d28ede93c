#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace unfold {

/// Views of the code that they came from.
using Tokens = std::span<const std::string_view>;

/// Names, numbers, literals and operators, near enough for C, Python and Java alike.
std::vector<std::string_view> tokens_of(std::string_view code);

bool is_name(std::string_view token);
/// The place of the first of `wanted` that is outside all brackets, or else the size.
std::size_t find_outside(Tokens tokens, std::string_view wanted);
/// The tokens inside the brackets that open at the front.
Tokens bracketed(Tokens tokens);

}  // namespace unfold
