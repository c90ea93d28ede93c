#include "unfold/views/text/dot.hpp"

#include "unfold/core/escape.hpp"
#include "unfold/views/text/text_view.hpp"

namespace unfold {
namespace {

class Dot : public TextView {
 public:
  Dot(const Run& run, const Window& window, const DotStyle& style, Writer& out)
      : TextView(out, window),
        run_(run),
        focus_(window.focus),
        style_(style),
        base_(", " + dot_attributes(style.base)),
        repeat_(", " + dot_attributes(style.repeat)) {
    for (const DotColours& colours : style.leaves) {
      leaves_.push_back(R"(, style=filled, )" + dot_attributes(colours));
    }
  }

  void fold(const Call& call, const Position& at) override {
    begin_call(call, at);
    out() << "\\n";
    write_contents(run_, call, at);
    out() << R"(", style="rounded,filled,dashed")";
    end_call(call, at);
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    if (leaf.is_blank()) return;
    const std::string& looks = leaves_[std::max(0, leaf.move.disk - 1) % leaves_.size()];
    if (!leaf.numbered) {
      out() << "  p" << ++outside_lines_ << " [label=\"" << dot_text(leaf.pattern) << '"' << looks
            << "]\n";
      return;
    }
    out() << "  m";
    write_move_number(at.moves + 1);
    out() << " [label=\"";
    if (!leaf.shows_number()) {
      write_move_number(at.moves + 1);
      out() << ". ";
    }
    write_pattern(dot_text(leaf.pattern), at);
    out() << '"' << looks << (focus_ == at.moves + 1 ? ", penwidth=3]\n" : "]\n");
    if (!begin_edge()) return;
    out() << 'm';
    write_move_number(at.moves + 1);
    out() << " [weight=100]\n";  // Without it, dot leaves two calls in three off-centre.
  }

 private:
  void open(const Call& call, const Position& at) override {
    begin_call(call, at);
    out() << '"';
    end_call(call, at);
    callers_.push_back(at.calls + 1);
  }

  void close(const Call& /*call*/, const Position& /*at*/) override { callers_.pop_back(); }

  void begin_call(const Call& call, const Position& at) {
    out() << "  c";
    write_call_number(at.calls + 1);
    out() << " [label=\"";
    if (style_.number_calls) {
      out() << '#';
      write_call_number(at.calls + 1);
      out() << ' ';
    }
    out() << dot_text(call.text);
    if (const std::string text = ending(call); !text.empty()) out() << "\\n" << dot_text(text);
  }

  void end_call(const Call& call, const Position& at) {
    if (call.repeat || call.is_base()) out() << (call.repeat ? repeat_ : base_);
    if (focus_ && holds(*run_.source, call, at, *focus_)) out() << ", penwidth=3";
    out() << "]\n";
    if (!begin_edge()) return;
    out() << 'c';
    write_call_number(at.calls + 1);
    out() << '\n';
  }

  bool begin_edge() {
    if (callers_.empty()) return false;
    out() << "  c";
    write_call_number(callers_.back());
    out() << " -> ";
    return true;
  }

  const Run& run_;
  std::optional<Count> focus_;
  const DotStyle& style_;
  std::string base_;
  std::string repeat_;
  std::vector<std::string> leaves_;
  std::vector<Count> callers_;
  int outside_lines_ = 0;
};

}  // namespace

std::string dot_attributes(const DotColours& colours) {
  return fmt::format(R"(fillcolor="{}", color="{}", fontcolor="{}")", colours.fill, colours.border,
                     colours.text);
}

void begin_dot(std::string_view name, std::string_view caption, const DotStyle& style,
               Writer& out) {
  out << "digraph " << name << " {\n";
  out.print(R"(  graph [rankdir={}, bgcolor="{}", nodesep=0.15, ranksep=0.55, pad=0.2]
  node [shape=box, style="rounded,filled", fontname="Arial", fontsize=12, height=0.36,
        {}]
  edge [color="{}"]
)",
            style.left_to_right ? "LR" : "TB", style.background, dot_attributes(style.call),
            style.edge);
  if (caption.empty()) return;
  out.print(R"(  graph [label="{}", fontname="Arial", fontcolor="{}"])", dot_text(caption),
            style.call.text);
  out << '\n';
}

// A chain of its own starts at the root's rank, and so keeps level with the tree.
void write_dot_margin(const DotStyle& style, Writer& out) {
  const auto& rows = style.margin;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    std::string label = (row + 1 < rows.size() ? rows[0][0] + " " : "") + rows[row][0];
    for (std::size_t column = 1; column < rows[row].size(); ++column) {
      if (!rows[row][column].empty())
        label += fmt::format("   {}: {}", rows[0][column], rows[row][column]);
    }
    out.print("  l{} [shape=plaintext, style=\"\", label=\"{}\"]\n", row, dot_text(label));
    if (row > 1) out.print("  l{} -> l{} [style=invis]\n", row - 1, row);
  }
}

void write_dot(const Run& run, const Window& window, const DotStyle& style, Writer& out) {
  begin_dot("calls", run.domain->caption(), style, out);
  out << "  graph [ordering=out, splines=line]\n  edge [arrowhead=none, headport="
      << (style.left_to_right ? 'w' : 'n') << "]\n";
  Dot dot(run, window, style, out);
  play(*run.source, window, dot);
  write_dot_margin(style, out);
  out << "}\n";
}

}  // namespace unfold
