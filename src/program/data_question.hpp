#pragma once

#include "unfold/views/sheets/syllabus.hpp"

namespace unfold {

/// Shows the arrays and nodes as the topic finds them, and asks for them as a call inside it
/// returns.
worksheet::Draft ask_data(const worksheet::Setting& setting);

}  // namespace unfold
