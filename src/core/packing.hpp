// A Value as JSON that keeps its kind, as in {"char": "A"}: what recorders write, saved traces
// hold and a run keeps in memory. docs/saved-traces.md has the forms.
#pragma once

#include "unfold/core/value.hpp"

namespace unfold {

std::string packed(const Value& value);
/// What cannot be read is an unknown value, since a traced program may scribble on its record.
Value unpacked(std::string_view json);
/// The same for an array or object of a call's arguments or variables. One that refers to an object
/// inside another gets a copy of it.
std::vector<Value> unpacked_variables(std::string_view json);

}  // namespace unfold
