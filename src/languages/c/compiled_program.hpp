#pragma once

#include "unfold/languages/built_program.hpp"

namespace unfold {

/// A temporary build by $CC or $CXX, with probes in its recursive functions.
std::unique_ptr<BuiltProgram> build_c_or_cpp(const ProgramRequest& request);

}  // namespace unfold
