#include <glib.h>

#include "unfold/core/error.hpp"
#include "unfold/core/saved_runs.hpp"
#include "unfold/core/tree_builder.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

class ProgramReader {
 public:
  explicit ProgramReader(const Fields& header) : promises_end_(header.flag("complete")) {
    run_.file = header.value("file");
    run_.code = header.value("code");
  }

  void read(const Fields& event) {
    const std::string_view kind = event.text("event");
    if (ended_) fail("the trace is damaged: there is more after its end");
    if (folded_ && kind != "return") fail("a folded call must be followed by its return");
    if (kind == "call") return call(event);
    if (kind == "return") return leave(event);
    if (kind == "output") return output(event);
    if (kind == "move") return move(event);
    if (kind == "skip") return builder_.skip(event.count("calls"), event.count("moves"));
    if (kind == "end") return end(event);
    if (kind != "note") {
      fail("unknown event {}; use call, return, output, move, note, skip or end", in_quotes(kind));
    }
  }

  Run finish() {
    if (promises_end_ && !ended_) fail("the trace is cut short: its end event is missing");
    if (builder_.depth() > 0 && run_.failure.empty()) {
      run_.failure = fmt::format(
          "the trace stops inside {}: the program ended there, or the file is cut short",
          counted(builder_.depth(), "call"));
    }
    run_.source = std::make_shared<Tree>(std::move(builder_).finish());
    return std::move(run_);
  }

 private:
  void call(const Fields& event) {
    wanted_.name = event.text("name");
    event.values("params", wanted_.parameters);
    wanted_.line = event.has("defined") ? event.integer("defined") : 0;
    if (function_ == nullptr || *function_ != wanted_) function_ = &builder_.declare(wanted_);
    event.values("args", arguments_);
    if (event.has("params") && arguments_.size() != wanted_.parameters.size()) {
      fail(R"("args" and "params" must be as long as each other)");
    }
    views_.assign(arguments_.begin(), arguments_.end());
    builder_.enter(*function_, views_, event.has("line") ? event.integer("line") : 0);
    if (!event.has("folded")) return;
    const Fields size = event.object("folded");
    folded_ = Size{size.count("calls"), size.count("moves"), size.integer("depth")};
    if (folded_->calls <= folded_->depth || folded_->depth > INT_MAX / 2) {
      fail("a folded call cannot be {} deep with {}", folded_->depth,
           counted(folded_->calls, "call"));
    }
  }

  void leave(const Fields& event) {
    if (builder_.depth() == 0) fail("the trace is damaged: this return has no call");
    Outcome outcome = event.has("threw") ? Outcome::threw : Outcome::returned;
    if (event.flag("unfinished")) outcome = Outcome::unfinished;
    const std::string result = event.value(outcome == Outcome::threw ? "threw" : "value");
    if (folded_) {
      builder_.fold(*folded_, outcome, result);
    } else {
      builder_.leave(outcome, result);
    }
    folded_.reset();
  }

  void output(const Fields& event) {
    if (!event.has("bytes")) return builder_.print(event.text("text"));
    std::string bytes(event.text("bytes"));
    gsize length = 0;
    if (bytes.size() > 1) g_base64_decode_inplace(bytes.data(), &length);
    builder_.print({bytes.data(), length});
  }

  void move(const Fields& event) {
    if (event.has("text")) return builder_.move(event.text("text"));
    if (!event.has("from") || !event.has("to")) fail(R"(a move needs "text", or "from" and "to")");
    const std::string disk = event.has("disk") ? "disk " + event.value("disk") : "a disk";
    builder_.move(
        fmt::format("Move {} from {} to {}", disk, event.value("from"), event.value("to")));
  }

  void end(const Fields& event) {
    ended_ = true;
    for (const std::string failure = event.value("failure");
         const auto line : split(failure, '\n')) {
      run_.failure += (run_.failure.empty() ? "" : "\n") + printable(line);
    }
    if (promises_end_ && builder_.depth() > 0) fail("the trace is damaged: a return is missing");
  }

  bool promises_end_;
  bool ended_ = false;
  Run run_;
  TreeBuilder builder_;
  std::optional<Size> folded_;
  Function wanted_;
  const Function* function_ = nullptr;
  std::vector<std::string> arguments_;
  std::vector<std::string_view> views_;
};

}  // namespace

Run read_saved_program(const Fields& header, EventReader& events) {
  ProgramReader reader(header);
  while (const auto event = events.next()) reader.read(*event);
  return reader.finish();
}

}  // namespace unfold
