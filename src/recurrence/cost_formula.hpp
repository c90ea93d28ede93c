#pragma once

#include "unfold/views/text/levels.hpp"

namespace unfold::recurrence {

/// A call's cost by a formula of its arguments, such as `hi - lo + 1` or `len(items)`. `what` names
/// the formula in refusals.
Costing costing_by(std::string_view formula, std::string_view what, const Catalog& catalog);

}  // namespace unfold::recurrence
