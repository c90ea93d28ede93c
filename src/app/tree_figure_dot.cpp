#include "unfold/app/tree_figure_dot.hpp"

#include <algorithm>

#include "unfold/app/figure_options.hpp"
#include "unfold/app/graphviz.hpp"
#include "unfold/app/recurrence_subject.hpp"
#include "unfold/app/tree_figure.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/figure/subproblems.hpp"
#include "unfold/views/figure/tree_figure.hpp"

namespace unfold::app {
namespace {

// Graphviz's time grows faster than the graph. These hold 13 disks as a tree, and 1,000 merged.
constexpr int most_tree_nodes = 25'000;
constexpr int most_subproblems = 3'000;

// A graph of 64 disks is drawn whole.
constexpr std::size_t usual_subproblems = 200;
constexpr int usual_levels = 64;

void check_graph_size(const Count& nodes, int most) {
  if (nodes <= most) return;
  fail(
      "the graph has {} nodes, and the limit for Graphviz is {}; fold it with --depth, or write "
      "plain DOT",
      rounded(nodes), grouped(most));
}

/// Graphviz's word for the format.
std::string graphviz_format(const Job& job) {
  const std::string word = job.format_word();
  const auto format = format_named(word);
  if (format == Format::text || format == Format::latex) {
    fail("Graphviz, which {} needs, cannot write {}; use -f with svg, pdf, png or dot",
         job.flag("merge") ? "--merge" : "--engine dot", name_of(*format));
  }
  return word.empty() || format == Format::dot ? "dot" : word;
}

Status render_graph(const Job& job, const Run& run, const std::function<void(Writer&)>& write) {
  return conclude(job, *draw_with_graphviz(job, graphviz_format(job), write), run);
}

/// The greatest depth that keeps a graph legible.
int usual_depth(const std::vector<Subproblem>& subproblems) {
  std::vector<int> depths(subproblems.size());
  std::ranges::transform(subproblems, depths.begin(), &Subproblem::depth);
  std::ranges::sort(depths);
  if (depths.size() <= usual_subproblems) return usual_levels;
  return std::clamp(depths[usual_subproblems] - 1, 1, usual_levels);
}

}  // namespace

std::string_view size_remedy(bool is_image) {
  return is_image ? "fold it with --depth, lower --scale, or write SVG"
                  : "fold it with --depth, or write SVG";
}

std::unique_ptr<Output> draw_with_graphviz(const Job& job, const std::string& format,
                                           const std::function<void(Writer&)>& write) {
  const bool is_image = is_graphviz_image(format);
  const double scale = is_image ? read_scale(job, usual_scale) : 1;
  auto out = job.open_output();
  const std::string file =
      render_with_graphviz(job.host(), written(write), format, scale, size_remedy(is_image));
  if (job.output_path().empty() && job.host().prints_to_terminal() && !is_utf8(file)) {
    fail("{0} cannot be shown in a terminal; add -o FILE.{0}", format);
  }
  *out << file;
  return out;
}

Status draw_graphviz_tree(const Job& job, const Subject& subject) {
  Run run = subject.run;
  Window window = read_window(job, subject);
  DotStyle style = read_dot_style(job);
  const std::optional<Levels> levels = read_levels(job, run);
  if (window.depth) {
    check_graph_size(outline(*run.source, window).nodes(), most_tree_nodes);
  } else {
    const TreeFigure figure(run, window, {.direction = read_direction(job)}, levels);
    run.source = std::make_shared<Tree>(figure.picture().tree());
    // The tree is already cut to the window; a puzzle's range still says which calls look alike.
    window = {Window::all_depths, window.focus,
              puzzle_of(subject.run) != nullptr ? window.range : std::nullopt};
  }
  if (levels) style.margin = level_rows(*levels, outline(*run.source, window).depth + 1);
  return render_graph(job, run, [&](Writer& out) { write_dot(run, window, style, out); });
}

Status draw_subproblems(const Job& job, const Subject& subject) {
  job.refuse({"range", "number-calls", "state"},
             "has no meaning with --merge, where a node is many calls");
  const Run& run = subject.run;
  Window window = read_window(job, subject);
  const DotStyle style = read_dot_style(job);
  const std::vector<Subproblem> subproblems = subproblems_of(*run.source);
  const auto write = [&](Writer& out) {
    write_subproblem_dot(run, subproblems, window, style, out);
  };

  if (graphviz_format(job) == "dot" && !job.typed("engine")) {
    const auto out = job.open_output();
    write(*out);
    return conclude(job, *out, run);
  }
  if (!window.depth) window.depth = usual_depth(subproblems);
  check_graph_size(
      std::ranges::count_if(subproblems,
                            [&](const Subproblem& entry) { return is_shown(entry, window); }),
      most_subproblems);
  return render_graph(job, run, write);
}

}  // namespace unfold::app
