#pragma once

#include "unfold/core/domain.hpp"
#include "unfold/program/labels.hpp"

namespace unfold {

std::shared_ptr<const Domain> program_domain(ProgramRecord record, Labels labels);

/// Null for a run of any other domain.
const ProgramRecord* record_of(const Run& run);

}  // namespace unfold
