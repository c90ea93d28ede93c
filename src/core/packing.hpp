// A Value as JSON that keeps its kind, as in {"char": "A"}: what recorders write, saved traces
// hold and a run keeps in memory. docs/saved-traces.md has the forms.
#pragma once

#include "unfold/core/value.hpp"

namespace unfold {

std::string packed(const Value& value);
/// What cannot be read is an unknown value, since a traced program may scribble on its record.
Value unpacked(std::string_view json);
/// The same for a JSON object of named values, such as a call's variables.
std::vector<Value> unpacked_variables(std::string_view json);

}  // namespace unfold
