#include "unfold/program/saved_program.hpp"

#include <algorithm>

#include "unfold/core/base64.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/json.hpp"
#include "unfold/core/packing.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/program/recorder.hpp"

namespace unfold {
namespace {

/// In version 1 an object is a map, and a string that stands alone is a word, with `…` in it if it
/// was cut short.
Value from_version_one(Value value, bool stands_alone) {
  using enum Value::Kind;
  if (value.kind == text && value.text.contains("…") && stands_alone) {
    return {unknown, value.text};
  }
  if (value.kind == text && stands_alone) return Value::word(value.text);
  if (value.kind == text && value.text.ends_with("…")) {
    value.text.resize(value.text.size() - std::string_view("…").size());
    value.left_out = 1;
  }
  for (Value& part : value.parts) {
    const std::string key = std::exchange(part.name, {});
    part = from_version_one(std::move(part), false);
    if (value.kind == record) part = Value(Value(tuple).add(key).add(part));
  }
  if (value.kind == record) value.kind = map;
  return value;
}

ProgramText read_program_text(const Fields& header) {
  ProgramText text{header.shown("file"), header.shown("code")};
  if (header.has("language")) text.dialect = Dialect(header.choice("language", dialect_names));
  for (const Value& name : header.list("watch")) text.watched.push_back(printable(name.text));
  for (const Value& entry : header.list("included")) {
    const Fields other(entry);
    text.included.push_back({printable(other.text("file")), other.integer("line")});
  }
  std::ranges::sort(text.included, {}, &IncludedFile::first_line);
  return text;
}

class ProgramReader {
 public:
  explicit ProgramReader(const Fields& header)
      : promises_end_(header.flag("complete")),
        is_version_one_(header.count("version") == 1),
        recorder_(read_program_text(header)) {}

  void read(const Fields& event) {
    const std::string_view kind = event.text("event");
    if (ended_) fail("the trace is damaged: there is more after its end");
    if (kind == "variables") return see(event);
    if (folded_ && kind != "return") fail("a folded call must be followed by its return");
    if (kind == "call") return call(event);
    if (kind == "return") return leave(event);
    if (kind == "output") return output(event);
    if (kind == "move") return move(event);
    if (kind == "skip") return recorder_.skip(event.count("calls"), event.count("moves"));
    if (kind == "end") return end(event);
    if (kind != "note") {
      fail("unknown event {}; use call, return, output, variables, move, note, skip or end",
           in_quotes(kind));
    }
  }

  Run finish() {
    if (promises_end_ && !ended_) fail("the trace is cut short: its end event is missing");
    if (recorder_.depth() > 0 && failure_.empty()) {
      failure_ = fmt::format(
          "the trace stops inside {}: the program ended there, or the file is cut short",
          counted(recorder_.depth(), "call"));
    }
    Run run = std::move(recorder_).finish(failure_);
    run.lacked_input = lacked_input_;
    return run;
  }

 private:
  std::string packed_value(const Value& value) const {
    return is_version_one_ ? packed(from_version_one(value, true)) : json(value);
  }

  void call(const Fields& event) {
    wanted_.name = event.text("name");
    wanted_.parameters.clear();
    for (const Value& name : event.list("params")) wanted_.parameters.push_back(name.text);
    wanted_.line = event.line("defined");
    if (function_ == nullptr || *function_ != wanted_) function_ = &recorder_.declare(wanted_);

    if (event.has("params") && event.list("args").size() != wanted_.parameters.size()) {
      fail(R"("args" and "params" must be as long as each other)");
    }
    std::string arguments = "[";
    for (const Value& argument : event.list("args")) {
      arguments.append(arguments.size() > 1 ? "," : "") += packed_value(argument);
    }
    recorder_.enter(*function_, arguments += ']', {event.line("line"), event.flag("sees-more")});
    if (event.flag("hit")) recorder_.mark_hit();
    if (!event.has("folded")) return;
    folded_ = event.size("folded");
    if (folded_->calls <= folded_->depth || folded_->depth > INT_MAX / 2) {
      fail("a folded call cannot be {} deep with {}", folded_->depth,
           counted(folded_->calls, "call"));
    }
  }

  void count_folded() {
    if (folded_ && !std::exchange(is_counted_, true)) recorder_.fold(*folded_);
  }

  void leave(const Fields& event) {
    if (recorder_.depth() == 0) fail("the trace is damaged: this return has no call");
    Outcome outcome = event.has("threw") ? Outcome::threw : Outcome::returned;
    if (event.flag("unfinished")) outcome = Outcome::unfinished;
    const Value* result = event.field(outcome == Outcome::threw ? "threw" : "value");
    if (is_version_one_ && result != nullptr && result->text.empty() &&
        result->kind <= Value::Kind::text) {
      result = nullptr;
    }
    count_folded();
    recorder_.leave(outcome, result != nullptr ? packed_value(*result) : "", event.line("line"),
                    event.has("expression") ? event.text("expression") : "");
    folded_.reset();
    is_counted_ = false;
  }

  void see(const Fields& event) {
    const auto when = When(event.choice("when", when_names));
    if (when != When::entry) count_folded();
    const auto variables = [&](std::string_view key) {
      return event.has(key) ? json(event.object(key).record()) : "";
    };
    recorder_.see(when, event.line("line"), variables("locals"), variables("globals"));
  }

  void output(const Fields& event) {
    recorder_.print(event.has("bytes") ? from_base64(event.text("bytes")) : event.text("text"),
                    event.line("line"));
  }

  void move(const Fields& event) {
    if (event.has("text")) return recorder_.move(event.text("text"));
    if (!event.has("from") || !event.has("to")) fail(R"(a move needs "text", or "from" and "to")");
    const std::string disk = event.has("disk") ? "disk " + event.shown("disk") : "a disk";
    recorder_.move(
        fmt::format("Move {} from {} to {}", disk, event.shown("from"), event.shown("to")));
  }

  void end(const Fields& event) {
    ended_ = true;
    lacked_input_ = event.flag("lacked-input");
    for (const std::string failure = event.shown("failure");
         const auto line : split(failure, '\n')) {
      failure_ += (failure_.empty() ? "" : "\n") + printable(line);
    }
    if (promises_end_ && recorder_.depth() > 0) fail("the trace is damaged: a return is missing");
  }

  bool promises_end_;
  bool is_version_one_;
  ProgramRecorder recorder_;
  bool ended_ = false;
  bool lacked_input_ = false;
  std::string failure_;
  std::optional<Size> folded_;
  bool is_counted_ = false;  ///< whether the recorder has been told of `folded_`
  Function wanted_;
  const Function* function_ = nullptr;
};

}  // namespace

Run read_saved_program(const Fields& header, EventReader& events) {
  ProgramReader reader(header);
  while (const Fields* event = events.next()) reader.read(*event);
  return reader.finish();
}

}  // namespace unfold
