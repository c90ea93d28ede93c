#include "unfold/views/text/sketch_text.hpp"

#include "unfold/core/escape.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

std::string known(const std::string& formula) { return formula.empty() ? "?" : formula; }

}  // namespace

LevelRows level_rows(const TreeSketch& sketch) {
  LevelRows rows = {{"Level", "Calls", "Each costs", "Sum"}};
  for (const auto& [level, calls, costs, sum] : sketch.rows)
    rows.push_back({level, calls, costs, sum});
  rows.push_back({"⋮", "", "", ""});
  const auto& [height, calls, costs, sum] = sketch.leaves;
  rows.push_back({known(height), known(calls), costs, known(sum)});
  rows.push_back({"Total", "", "", known(sketch.total)});
  return rows;
}

std::vector<std::string> notes_on(const TreeSketch& sketch) {
  std::vector<std::string> notes = {
      std::string(trimmed("Rounding is left out. " + sketch.assumed))};
  if (!sketch.full_height.empty()) {
    notes.push_back(sketch.full_height +
                    " is the last full level. The leaves from there on are added up together.");
  }
  if (sketch.total.empty()) notes.emplace_back("No theorem that Unfold knows gives the total.");
  return notes;
}

void write_sketch(const TreeSketch& sketch, Document& document) {
  document.heading(sketch.title);
  write_levels(level_rows(sketch), document);
  for (const std::string& note : notes_on(sketch)) document.paragraph(note);
}

void write_dot(const TreeSketch& sketch, DotStyle style, Writer& out) {
  const std::vector<std::string> notes = notes_on(sketch);
  begin_dot("calls", sketch.title + ". " + joined({notes.begin(), notes.end()}, " "), style, out);
  out << "  graph [ordering=out]\n  edge [arrowhead=none]\n";
  std::vector<std::size_t> open;
  for (std::size_t node = 0; node < sketch.nodes.size(); ++node) {
    const auto& [cost, level, call] = sketch.nodes[node];
    out.print(
        "  c{} [label=\"{}\"]\n", node,
        cost.empty() ? "…" : dot_text(call.empty() ? cost : fmt::format("{}: {}", call, cost)));
    open.resize(level);
    if (level > 0) out.print("  c{} -> c{}\n", open.back(), node);
    open.push_back(node);
    if (open.size() < sketch.rows.size()) continue;
    out.print("  b{0} [label=\"{1}\"]\n  c{0} -> b{0} [style=dotted, minlen=2]\n", node,
              dot_text(sketch.leaves.costs));
  }
  style.margin = level_rows(sketch);
  write_dot_margin(style, out);
  out << "}\n";
}

}  // namespace unfold
