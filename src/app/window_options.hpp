#pragma once

#include "unfold/app/subject.hpp"

namespace unfold::app {

/// Some of --depth, --focus, --range and --hide-base.
OptionGroup window_options(const std::vector<std::string_view>& names = {"depth", "focus", "range",
                                                                         "hide-base"});

/// The window that the options give, checked against the run; or else the one saved with it.
Window read_window(const Job& job, const Subject& subject);

/// Reads `A:B`, `A:`, `:B` or `A`, within 1 to `most`.
Range parse_range(std::string_view text, const Count& most);

}  // namespace unfold::app
