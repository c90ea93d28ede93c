#include "unfold/hanoi/state_text.hpp"

#include <map>

#include "unfold/core/escape.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/hanoi/state_picture.hpp"

namespace unfold {
namespace {

std::string_view link_sign(const TrianglePlace& from, const TrianglePlace& to, bool is_one_way) {
  const bool rightwards = to.column > from.column;
  if (from.row == to.row) return !is_one_way ? "-" : rightwards ? "→" : "←";
  if (to.row > from.row) {
    if (rightwards) return is_one_way ? "↘" : "\\";
    return is_one_way ? "↙" : "/";
  }
  if (rightwards) return is_one_way ? "↗" : "/";
  return is_one_way ? "↖" : "\\";
}

std::string marked_label(const StateGraph& graph, int position) {
  const std::string& label = graph.labels[position];
  const bool solves = graph.solution.positions.contains(position);
  if (!graph.attempt) return solves ? '[' + label + ']' : label;
  if (graph.attempt->positions.contains(position))
    return solves ? '[' + label + ']' : '*' + label + '*';
  return solves ? '(' + label + ')' : label;
}

void write_dot_position(const StateGraph& graph, int position, const Theme& theme,
                        const std::optional<StatePicture>& triangle, Writer& out) {
  const Look look = look_of_position(graph, position, theme);
  out.print(R"(  p{} [label="{}", fillcolor="{}", color="{}", fontcolor="{}", penwidth={})",
            position, dot_text(graph.labels[position]), look.paint.fill->hex(),
            look.paint.stroke->hex(), look.text.hex(), look.paint.width);
  if (triangle) {
    const auto [x, y] = triangle->centre_of(position);
    out.print(R"(, pos="{:.1f},{:.1f}!")", x, triangle->extent().height - y);
  }
  out << "]\n";
}

void write_dot_link(const StateGraph& graph, const StateGraph::Link& link, const Theme& theme,
                    Writer& out) {
  constexpr std::array<std::string_view, 4> directions = {"none", "forward", "back", "both"};
  const StateGraph::Trail& trail = graph.attempt ? *graph.attempt : graph.solution;
  const bool forth = link.is_one_way || trail.steps.contains({link.from, link.to});
  const bool back = trail.steps.contains({link.to, link.from});
  out.print("  p{} -> p{} [dir={}", link.from, link.to,
            directions[(forth ? 1 : 0) + (back ? 2 : 0)]);
  // Short lines for small disks keep together the positions that differ least.
  if (graph.rules.pegs > 3) out.print(", len={:.1f}", 0.7 * link.disk * link.disk);
  if (trail.uses(link)) {
    out.print(R"(, color="{}", penwidth=2.6)", theme.accent.hex());
  } else if (graph.solution.uses(link)) {
    out.print(R"(, color="{}", penwidth=7, arrowsize=0.2)", band_colour(theme).hex());
  }
  out << "]\n";
}

}  // namespace

void write_state_text(const StateGraph& graph, Writer& out) {
  int widest = 0;
  for (const std::string& label : graph.labels) widest = std::max(widest, display_width(label) + 2);
  const int quarter = (widest + 6) / 4;  // of the columns that one move takes
  std::map<int, std::map<int, std::string>> lines;
  const auto put = [&](const TrianglePlace& one, const TrianglePlace& other,
                       std::string_view text) {
    const int middle = widest / 2 + (one.column + other.column) * quarter;
    lines[one.row + other.row][middle - display_width(text) / 2] = text;
  };
  for (int position = 0; position < std::ssize(graph.labels); ++position) {
    put(place_of(graph, position), place_of(graph, position), marked_label(graph, position));
  }
  for (const auto& [from, to, disk, is_one_way] : graph.links) {
    const TrianglePlace start = place_of(graph, from);
    const TrianglePlace end = place_of(graph, to);
    put(start, end, link_sign(start, end, is_one_way));
  }

  out << Ink::strong << graph.title << Ink::plain << "\n\n";
  for (const auto& [row, line] : lines) {
    int used = 0;
    for (const auto& [column, text] : line) {
      out.spaces(column - used) << text;
      used = column + display_width(text);
    }
    out << '\n';
  }
  out << '\n' << (graph.attempt ? "[ ] and ( )  " : "[ ]  ") << graph.solution.caption << '\n';
  if (graph.attempt) out << "[ ] and * *  " << graph.attempt->caption << '\n';
  for (const std::string& note : graph.notes) out << note << '\n';
  out << graph.label_note << '\n';
}

void write_state_dot(const StateGraph& graph, const Theme& theme, Writer& out) {
  const bool has_labels = usual_token(graph) == Token::label;
  std::optional<StatePicture> triangle;
  if (graph.rules.pegs == 3) triangle.emplace(graph, theme, usual_token(graph));
  std::string legend = dot_text(graph.title) + "\\l" + dot_text(graph.solution.caption) + "\\l";
  if (graph.attempt) legend += "Arrows show " + dot_text(graph.attempt->caption) + "\\l";
  for (const std::string& note : graph.notes) legend += dot_text(note) + "\\l";
  if (has_labels) legend += dot_text(graph.label_note) + "\\l";

  begin_dot("states", "", dot_style(theme), out);
  out.print(R"(  graph [layout=neato, inputscale=72, outputorder=edgesfirst, overlap={},
         label="{}", labelloc=t, labeljust=l, fontname="Arial", fontcolor="{}"]
  node [{}]
  edge [arrowsize=0.6]
)",
            triangle || !has_labels ? "true" : R"(prism, sep="+9", splines=true)", legend,
            theme.ink.hex(),
            has_labels ? R"(width=0, height=0.28, margin="0.06,0")" : "shape=point, width=0.06");
  for (int position = 0; position < std::ssize(graph.labels); ++position) {
    write_dot_position(graph, position, theme, triangle, out);
  }
  for (const StateGraph::Link& link : graph.links) write_dot_link(graph, link, theme, out);
  out << "}\n";
}

}  // namespace unfold
