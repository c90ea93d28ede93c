#pragma once

#include "unfold/app/request.hpp"

namespace unfold::cli {

/// A config file serves a whole course, so it may hold any command's options.
std::vector<app::Setting> parse_config(Reader& file);

}  // namespace unfold::cli
