#include "unfold/views/text/trace.hpp"

#include <algorithm>
#include <utility>

#include "unfold/core/outline.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/latex.hpp"
#include "unfold/views/text/peg_art.hpp"
#include "unfold/views/text/text_view.hpp"

namespace unfold {
namespace {

int indent_at(int depth) { return 2 * std::min(depth, deepest_indent); }

class Trace : public TextView {
 public:
  Trace(const Run& run, const Window& window, TraceStyle style, int depth, Document& document)
      : TextView(document.out(), window, !style.state),
        run_(run),
        style_(style),
        document_(document) {
    if (style.state) state_column_ = indent_at(depth) + widest_caption(*run.source) + 3;
  }

  void fold(const Call& call, const Position& at) override {
    begin_call(call, at, true);
    out() << Ink::muted << " [";
    write_contents(run_, call, at);
    out() << ']';
    end_line();
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    if (leaf.is_blank()) return;
    begin_line(at.depth, Ink::move);
    if (leaf.numbered && !leaf.shows_number()) {
      write_move_number(at.moves + 1);
      out() << ". ";
    }
    if (document_.format() == Format::latex) {
      write_pattern(latex_text(leaf.pattern), at);
    } else {
      write_pattern(leaf.pattern, at);
    }
    if (style_.state) write_state(leaf, at);
    end_line();
  }

 private:
  void open(const Call& call, const Position& at) override {
    begin_call(call, at, !style_.returns || call.outcome == Outcome::unfinished);
    end_line();
  }

  void close(const Call& call, const Position& at) override {
    if (!style_.returns || call.outcome == Outcome::unfinished) return;
    begin_line(at.depth, Ink::muted);
    out() << (call.outcome == Outcome::returned ? "return from " : "unwind: ");
    write_call(call, true);
    if (run_.counts_leaves()) {
      out() << ": " << counted(call.size.moves, run_.leaf_noun());
    }
    end_line();
  }

  void begin_call(const Call& call, const Position& at, bool with_ending) {
    begin_line(at.depth, call.is_base() ? Ink::muted : Ink::plain);
    write_call(call, with_ending);
  }

  void write_call(const Call& call, bool with_ending) {
    document_.literal(call.text);
    if (!with_ending) return;
    for (bool is_first = true; const std::string_view part : parts_of_ending(call)) {
      if (part.empty()) continue;
      if (std::exchange(is_first, false)) out() << ' ';
      document_.literal(part);
    }
  }

  void write_state(const Leaf& leaf, const Position& at) {
    const auto towers = run_.domain->state({{at.calls, at.moves + 1, at.depth}}).towers;
    if (!towers) return;
    const int column = indent_at(at.depth) + display_width(leaf.caption(at.moves + 1));
    out() << Ink::plain;
    document_.literal(std::string(state_column_ - column, ' ') + describe(*towers));
  }

  void begin_line(int depth, Ink ink) {
    document_.begin_line(indent_at(depth));
    out() << ink;
    if (depth > deepest_indent) out() << '[' << depth << "] ";
  }

  void end_line() {
    out() << Ink::plain;
    document_.end_line();
  }

  const Run& run_;
  TraceStyle style_;
  Document& document_;
  int state_column_ = 0;
};

}  // namespace

void write_trace(const Run& run, const Window& window, TraceStyle style, Document& document) {
  if (const std::string caption = run.domain->caption(); !caption.empty()) document.line(caption);
  Trace trace(run, window, style, style.state ? outline(*run.source, window).depth : 0, document);
  play(*run.source, window, trace);
}

void write_workings(const Run& run, const LeafFeed& feed, TraceStyle style, Document& document) {
  const Window whole;
  Trace trace(run, whole, style, 0, document);
  feed(trace);
}

}  // namespace unfold
