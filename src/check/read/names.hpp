// What the pegs are called, where the user has not said.
#pragma once

#include "unfold/check/read/reading.hpp"

namespace unfold::check {

/// Letters, numbers from 1 and from 0, and any words in the text for the pegs' roles, such as
/// "source", "helper" and "target".
std::vector<PegNames> usual_namings(const Brief& brief);

/// The words that vary among lines that are otherwise alike, if they could be the pegs' names: the
/// one that disks leave comes first, and the one that they gather on last.
PegNames names_found(const Brief& brief);

}  // namespace unfold::check
