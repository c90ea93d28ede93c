#pragma once

#include "unfold/cli/subject.hpp"

namespace unfold::cli {

/// --with, and the options that go with it.
OptionGroup compare_with_options();

/// `compare SUBJECT --with FILE`, where the file is a listing, a program or a saved trace.
Status compare_with(const Arguments& arguments, const Subject& subject, const std::string& file);

}  // namespace unfold::cli
