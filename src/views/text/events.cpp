#include "unfold/views/text/events.hpp"

#include <memory>

#include <glib.h>

#include "unfold/core/escape.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/views/text/moves.hpp"
#include "unfold/views/text/text_view.hpp"

namespace unfold {
namespace {

using GlibText = std::unique_ptr<gchar, decltype(&g_free)>;

/// JSON holds only Unicode, so other bytes go beside their nearest text, in Base64.
void write_printed(std::string_view bytes, Writer& out) {
  if (is_utf8(bytes)) {
    out << json_string(bytes);
    return;
  }
  const GlibText text(g_utf8_make_valid(bytes.data(), std::ssize(bytes)), g_free);
  const GlibText base64(
      g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
  out << json_string(text.get()) << R"(, "bytes": ")" << base64.get() << '"';
}

void write_puzzle_header(const SavedTrace& trace, Writer& out) {
  const Puzzle& puzzle = trace.run.hanoi->puzzle();
  out << R"(, "puzzle": {"disks": )" << puzzle.disks;
  for (const std::string_view option : Conventions::options) {
    out.print(R"(, "{}": {})", option, json_string(puzzle.conventions.get(option)));
  }
  out << R"(}, "solver": )" << json_string(trace.solver);
  const auto& [depth, focus, range, hide_base] = trace.window;
  if (depth) out << R"(, "depth": )" << *depth;
  if (focus) out.print(R"(, "focus": "{}")", *focus);
  if (range) out.print(R"(, "first": "{}", "last": "{}")", range->first, range->last);
  if (hide_base) out << R"(, "hide-base": true)";
}

void write_program_header(const Run& run, Writer& out) {
  out << R"(, "complete": true)";
  if (!run.file.empty()) out << R"(, "file": )" << json_string(printable(run.file));
  if (!run.code.empty()) out << R"(, "code": )" << json_string(run.code);
}

class Events : public TextView {
 public:
  Events(const Run& run, const Window& window, Writer& out) : TextView(out, window), run_(run) {}

  void fold(const Call& call, const Position& at) override {
    begin_call(call, at);
    const auto& [calls, moves, depth] = call.size;
    out().print(R"(, "folded": {{"calls": "{}", "moves": "{}", "depth": {}}}}})", calls, moves,
                depth);
    out() << '\n';
    told_ = {at.calls + calls, at.moves + moves};
    close(call, told_);
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    catch_up(at);
    if (run_.hanoi) {
      out() << R"({"event": "move", )";
      write_pattern(move_as_json(run_.hanoi->puzzle(), leaf.move), at);
    } else if (leaf.printed.empty()) {
      out() << R"({"event": "move", "text": )" << json_string(leaf.pattern);
    } else {
      write_printed(leaf.printed, out() << R"({"event": "output", "text": )");
    }
    out() << "}\n";
    if (leaf.numbered) ++told_.moves;
  }

  /// Says what the window left out of a program's run. A puzzle's header says it all.
  void catch_up(const Position& at) {
    if (run_.hanoi || (at.calls == told_.calls && at.moves == told_.moves)) return;
    out().print(R"({{"event": "skip", "calls": "{}", "moves": "{}"}})", at.calls - told_.calls,
                at.moves - told_.moves);
    out() << '\n';
    told_ = at;
  }

 private:
  void open(const Call& call, const Position& at) override {
    begin_call(call, at);
    out() << "}\n";
    ++told_.calls;
  }

  void close(const Call& call, const Position& at) override {
    catch_up(at);
    out() << R"({"event": "return")";
    if (call.outcome == Outcome::unfinished) out() << R"(, "unfinished": true)";
    if (call.outcome == Outcome::threw) {
      out() << R"(, "threw": )" << json_string(call.result);
    } else if (!call.result.empty()) {
      out() << R"(, "value": )" << json_string(call.result);
    }
    out() << "}\n";
  }

  void begin_call(const Call& call, const Position& at) {
    catch_up(at);
    const auto& [name, parameters, defined] = *call.function;
    out() << R"({"event": "call", "name": )" << json_string(name) << R"(, "args": )"
          << json_strings(call.arguments);
    if (run_.hanoi) return;
    if (!parameters.empty()) out() << R"(, "params": )" << json_strings(parameters);
    if (defined != 0) out() << R"(, "defined": )" << defined;
    if (call.line != 0) out() << R"(, "line": )" << call.line;
  }

  const Run& run_;
  Position told_;
};

}  // namespace

void write_saved_trace(const SavedTrace& trace, Writer& out) {
  const Run& run = trace.run;
  out << R"({"format": "unfold-trace", "version": )" << saved_trace_version;
  if (run.hanoi) {
    write_puzzle_header(trace, out);
  } else {
    write_program_header(run, out);
  }
  out << "}\n";

  Events events(run, trace.window, out);
  if (const SolverKind& solver = solver_named(trace.solver); solver.is_recursive()) {
    play(*run.source, trace.window, events);
  } else {
    const Solver::Lines note = [&](std::string_view line) {
      out << R"({"event": "note", "text": )" << json_string(line) << "}\n";
    };
    play_moves(*run.hanoi, solver, trace.window.moves_of(*run.source), events,
               [&](const Solver& now) { now.workings(note); });
  }
  if (run.hanoi) return;
  events.catch_up({run.source->size().calls, run.source->size().moves});
  out << R"({"event": "end")";
  if (!run.failure.empty()) out << R"(, "failure": )" << json_string(run.failure);
  out << "}\n";
}

}  // namespace unfold
