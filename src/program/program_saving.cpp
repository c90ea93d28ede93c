#include "unfold/core/base64.hpp"
#include "unfold/core/json.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/program/saved_program.hpp"
#include "unfold/views/text/events.hpp"

namespace unfold {
namespace {

/// Packed JSON as a part of an event. It is checked, since a program may scribble on its record.
Value embedded(std::string_view packed) {
  std::optional<Value> value = parse_json(valid_utf8(packed));
  return value ? std::move(*value) : Value::record({{"unknown", ""}});
}

Value call_event(const Call& call) {
  const auto& [name, parameters, defined] = *call.function;
  Value event = event_record("call", {{"name", name}});
  event.add("args", embedded(call.arguments));
  if (!parameters.empty()) event.add("params", Value::list(parameters));
  if (defined != 0) event.add("defined", defined);
  if (call.line != 0) event.add("line", call.line);
  if (call.sees_more) event.add("sees-more", true);
  if (call.sees_more && call.repeat) event.add("hit", true);
  return event;
}

Value return_event(const Call& call) {
  Value event = event_record("return");
  const Exit& exit = *call.exit;
  if (call.outcome == Outcome::unfinished) event.add("unfinished", true);
  if (call.outcome == Outcome::threw) {
    event.add("threw", embedded(exit.value.empty() ? R"({"word": ""})" : exit.value));
  } else if (!exit.value.empty()) {
    event.add("value", embedded(exit.value));
  }
  if (exit.line != 0) event.add("line", exit.line);
  if (!exit.expression.empty()) event.add("expression", valid_utf8(exit.expression));
  return event;
}

std::string output_line(std::string_view bytes, int line) {
  Value event = event_record("output", {{"text", valid_utf8(bytes)}});
  // JSON holds only Unicode, so other bytes go beside their nearest text.
  if (!is_utf8(bytes)) event.add("bytes", to_base64(bytes));
  if (line != 0) event.add("line", line);
  return json(event);
}

std::string leaf_lines(const Leaf& leaf) {
  if (leaf.printed.empty()) return json(event_record("move", {{"text", leaf.pattern}}));
  std::string lines;
  for (const auto& [bytes, line] : pieces_of(leaf)) {
    lines.append(lines.empty() ? "" : "\n") += output_line(bytes, line);
  }
  return lines;
}

Value variables_event(const Sighting& sighting) {
  Value event = event_record("variables", {{"when", when_names[static_cast<int>(sighting.when)]}});
  if (sighting.line != 0) event.add("line", sighting.line);
  if (!sighting.locals.empty()) event.add("locals", embedded(sighting.locals));
  if (!sighting.globals.empty()) event.add("globals", embedded(sighting.globals));
  return event;
}

class ProgramEvents : public Sink {
 public:
  ProgramEvents(const History& history, Writer& out) : history_(history), out_(out) {}

  Answer enter(const Call& call, const Position& at) override {
    catch_up(at);
    write(call_lines_, call, [](const Call& made) { return json(call_event(made)); });
    ++told_.calls;
    // These are the call's own even if the window hides what comes next.
    write_sightings({at.calls + 1, at.moves, at.depth + 1});
    return Answer::open;
  }

  void leave(const Call& call, const Position& at) override {
    catch_up({at.calls, at.moves, at.depth + 1});
    write(return_lines_, call, [](const Call& ended) { return json(return_event(ended)); });
  }

  void fold(const Call& call, const Position& at) override {
    catch_up(at);
    write_event(call_event(call).add("folded", size_record(call.size)), out_);
    write_sightings({at.calls + 1, at.moves, at.depth + 1}, When::entry);
    told_ = {at.calls + call.size.calls, at.moves + call.size.moves, at.depth + 1};
    write_sightings(told_, When::exit);
    write_event(return_event(call), out_);
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    catch_up(at);
    write(leaf_lines_, leaf, leaf_lines);
    if (leaf.numbered) ++told_.moves;
  }

  /// Says what the window left out before this position, and what was seen there.
  void catch_up(const Position& at) {
    if (at.calls != told_.calls || at.moves != told_.moves) {
      write_event(event_record("skip", {{"calls", at.calls - told_.calls},
                                        {"moves", at.moves - told_.moves}}),
                  out_);
      told_ = at;
    }
    write_sightings(at);
  }

 private:
  /// The lines of the entries that were written last, which most events repeat.
  using RecentLines = std::vector<std::pair<const void*, std::string>>;

  template <typename Entry, typename Spell>
  void write(RecentLines& recent, const Entry& entry, Spell spell) {
    auto& [known, line] = recent[entry.id % recent.size()];
    if (std::exchange(known, &entry) != &entry) line = spell(entry);
    out_ << line << '\n';
  }

  void write_sightings(const Position& at, std::optional<When> only = {}) {
    if (next_sighting_ == history_.size()) return;
    const auto [first, end] = history_.at(at);
    for (std::size_t place = std::max(first, next_sighting_); place < end; ++place) {
      if (only && history_[place].when != only) continue;
      write_event(variables_event(history_[place]), out_);
      next_sighting_ = place + 1;
    }
  }

  const History& history_;
  Writer& out_;
  Position told_;
  std::size_t next_sighting_ = 0;
  RecentLines call_lines_{1024};
  RecentLines return_lines_{1024};
  RecentLines leaf_lines_{1024};
};

}  // namespace

void save_program(const ProgramRecord& record, const Run& run, const Window& window, Writer& out) {
  const auto& [file, code, dialect, watched, included, splits_lines, draws_boards] = record.text;
  Value header = trace_header(newest_trace_version);
  header.add("complete", true).add("language", dialect_names[static_cast<int>(dialect)]);
  if (!file.empty()) header.add("file", printable(file));
  if (!code.empty()) header.add("code", code);
  if (!watched.empty()) header.add("watch", Value::list(watched));
  Value files = Value::list();
  for (const auto& [name, line] : included)
    files.add(Value::record({{"file", name}, {"line", line}}));
  if (!included.empty()) header.add("included", files);
  write_event(header, out);

  ProgramEvents events(record.history, out);
  play(*run.source, window, events);
  events.catch_up({run.source->size().calls, run.source->size().moves});
  Value end = event_record("end");
  if (!run.failure.empty()) end.add("failure", run.failure);
  if (run.lacked_input) end.add("lacked-input", true);
  write_event(end, out);
}

}  // namespace unfold
