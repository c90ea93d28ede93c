#pragma once

#include "unfold/core/domain.hpp"
#include "unfold/program/labels.hpp"

namespace unfold {

std::shared_ptr<const Domain> program_domain(ProgramRecord record, Labels labels);

}  // namespace unfold
