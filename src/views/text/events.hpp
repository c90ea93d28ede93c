// The lines of a saved trace, for a domain to write. docs/saved-traces.md has the format.
#pragma once

#include "unfold/core/window.hpp"
#include "unfold/core/writer.hpp"

namespace unfold {

Value trace_header(int version);
/// Notes in a header which part of the run follows.
Value& add_window(Value& header, const Window& window);
Value event_record(std::string_view kind,
                   std::initializer_list<std::pair<std::string_view, Value>> fields = {});
/// What a folded call holds.
Value size_record(const Size& size);

void write_event(const Value& event, Writer& out);

}  // namespace unfold
