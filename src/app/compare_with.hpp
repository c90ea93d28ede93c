#pragma once

#include "unfold/app/subject.hpp"

namespace unfold::app {

/// --with, and the options that go with it.
OptionGroup compare_with_options();

/// `compare SUBJECT --with FILE`, where the file is a listing, a program or a saved trace.
Status compare_with(const Job& job, const Subject& subject, const std::string& file);

}  // namespace unfold::app
