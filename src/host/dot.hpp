#pragma once

#include "unfold/app/host.hpp"

namespace unfold {

/// The file that Graphviz's `dot` makes.
std::string run_dot(const GraphvizRequest& request);

}  // namespace unfold
