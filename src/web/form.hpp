// The page's form is made from the table of commands, and its messages name the form's fields.
#pragma once

#include "unfold/core/value.hpp"

namespace unfold::web {

/// Each command's options, and each theme's colours.
Value form_description();

/// A message of the command line, with “Max calls” for --max-calls and so on.
std::string in_page_terms(std::string_view message);

}  // namespace unfold::web
