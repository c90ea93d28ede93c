#pragma once

#include "unfold/check/grade.hpp"

namespace unfold::check {

/// The mistake behind a wrong listing, if it is one that leaves no doubt; or else nothing.
std::string likely_cause(const Listing& listing, const Grade& grade);

}  // namespace unfold::check
