// Ways of printing that are not among the samples. They are model-written.
#pragma once

#include "check/answers.hpp"

namespace unfold::test {

std::vector<Style> all_styles();
bool has_usual_names(const Style& style);

}  // namespace unfold::test
