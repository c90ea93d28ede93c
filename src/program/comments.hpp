#pragma once

#include <string>
#include <string_view>

#include "unfold/core/spelling.hpp"

namespace unfold {

/// Source code without its comments or docstrings, nor the lines that held nothing else.
std::string without_comments(std::string_view code, Dialect dialect);

}  // namespace unfold
