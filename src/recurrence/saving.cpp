#include "unfold/recurrence/saving.hpp"

#include "unfold/core/error.hpp"
#include "unfold/core/json.hpp"
#include "unfold/views/text/events.hpp"

namespace unfold::recurrence {
namespace {

struct RecurrenceEvents : Sink {
  explicit RecurrenceEvents(std::function<void(const Value&)> taker) : take(std::move(taker)) {}

  static Value call_event(const Call& call) {
    return event_record("call", {{"name", call.function->name},
                                 {"args", Value::list({arguments_of(call)[0].text})}});
  }
  Answer enter(const Call& call, const Position& /*at*/) override {
    take(call_event(call));
    return Answer::open;
  }
  void fold(const Call& call, const Position& at) override {
    take(call_event(call).add("folded", size_record(call.size)));
    leave(call, at);
  }
  void leave(const Call& call, const Position& /*at*/) override {
    take(event_record("return", {{"value", call.result}}));
  }

  std::function<void(const Value&)> take;
};

}  // namespace

void save_recurrence(const Run& run, const Study& study, const Window& window, Writer& out) {
  Value header = trace_header(newest_trace_version);
  header.add("recurrence", study.recurrence.text).add("n", study.top->n.text());
  write_event(add_window(header, window), out);
  RecurrenceEvents events([&](const Value& event) { write_event(event, out); });
  play(*run.source, window, events);
}

std::pair<Run, Window> read_saved_recurrence(const Fields& header, EventReader& events) {
  const Run run =
      recurrence_run(header.text("recurrence"), parse_size(header.shown("n"), R"("n")"));
  const Window window = read_saved_window(header, run.source->size().calls);
  RecurrenceEvents checker([&](const Value& expected) {
    const Fields* found = events.next();
    if (found == nullptr) fail("the trace is cut short: {} should come next", json(expected));
    for (const Value& field : expected.parts) {
      if (found->field(field.name) == nullptr || *found->field(field.name) != field) {
        fail("the trace is damaged: by its header, {} belongs here", json(expected));
      }
    }
  });
  play(*run.source, window, checker);
  if (events.next() != nullptr)
    fail("the trace is damaged: by its header, nothing more belongs here");
  return {run, window};
}

}  // namespace unfold::recurrence
