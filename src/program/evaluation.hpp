#pragma once

#include "unfold/program/tokens.hpp"
#include "unfold/program/variables.hpp"

namespace unfold {

/// The value of code such as `n - 1`, `a[i]` or `root->left`, in the cases on which C, Python and
/// Java agree; and nothing for any other code.
std::optional<Value> evaluated(Tokens code, const Variables& variables);

/// How many tokens at the front are a name with its fields and indexes.
std::size_t path_length(Tokens code);

}  // namespace unfold
