#pragma once

#include "unfold/core/moment.hpp"
#include "unfold/core/run.hpp"
#include "unfold/views/text/document.hpp"

namespace unfold {

/// Move `number`, any pegs after it, and the stack as it is made.
void write_snapshot(const Run& run, const Count& number, Document& document);
void write_snapshot_as_json(const Run& run, const Count& number, Writer& out);

/// A call a line, outermost first, each indented under its caller.
void write_stack(const std::vector<const Call*>& stack, Document& document);

}  // namespace unfold
