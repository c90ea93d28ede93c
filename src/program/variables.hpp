// Finding things among a call's variables.
#pragma once

#include <functional>

#include "unfold/core/event.hpp"

namespace unfold {

/// Each has its name.
using Variables = std::vector<Value>;

/// Its arguments and the globals, as a call began.
Variables found_by(const Call& call);
/// What was recorded of its variables, the globals and its result, which has no name, as it ended.
Variables left_by(const Call& call);

/// Null if there is none.
const Value* variable_named(const Variables& variables, std::string_view name);
/// What a pointer or reference to a single value leads to; any other value itself.
const Value& unboxed(const Value& value);
/// Visits each part that has an identity and is written out, outermost first.
void for_each_object(const Value& value, const std::function<void(const Value&)>& visit);

/// Whether it is a list of two or more rows, each a list of plain values or a row of signs.
bool is_grid(const Value& value);
bool is_scalar(const Value& value);

}  // namespace unfold
