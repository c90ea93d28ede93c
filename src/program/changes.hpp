#pragma once

#include "unfold/core/spelling.hpp"
#include "unfold/program/variables.hpp"

namespace unfold {

/// What became of the objects and globals that a call found: "sets a[1] = 4, count = 2", or
/// nothing. The first `arguments` of `found` are not globals.
std::string changes_between(const Variables& found, std::size_t arguments, const Variables& left,
                            Dialect dialect);

}  // namespace unfold
