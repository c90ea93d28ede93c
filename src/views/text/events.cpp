#include "unfold/views/text/events.hpp"

#include "unfold/core/json.hpp"

namespace unfold {

Value trace_header(int version) {
  return Value::record({{"format", "unfold-trace"}, {"version", version}});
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
