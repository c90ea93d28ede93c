#include "unfold/views/text/events.hpp"

#include "unfold/core/json.hpp"

namespace unfold {

Value trace_header(int version) {
  return Value::record({{"format", "unfold-trace"}, {"version", version}});
}

Value& add_window(Value& header, const Window& window) {
  if (window.depth) header.add("depth", *window.depth);
  if (window.focus) header.add("focus", *window.focus);
  if (window.range) header.add("first", window.range->first).add("last", window.range->last);
  if (window.hide_base) header.add("hide-base", true);
  return header;
}

Value event_record(std::string_view kind,
                   std::initializer_list<std::pair<std::string_view, Value>> fields) {
  Value event = Value::record({{"event", kind}});
  for (const auto& [name, value] : fields) event.add(name, value);
  return event;
}

Value size_record(const Size& size) {
  return Value::record({{"calls", size.calls}, {"moves", size.moves}, {"depth", size.depth}});
}

void write_event(const Value& event, Writer& out) { out << json(event) << '\n'; }

}  // namespace unfold
