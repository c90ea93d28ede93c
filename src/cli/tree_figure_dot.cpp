#include "unfold/cli/tree_figure_dot.hpp"

#include <algorithm>

#include <unistd.h>

#include "unfold/cli/figure_options.hpp"
#include "unfold/cli/tree_figure.hpp"
#include "unfold/cli/window_options.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/graphviz.hpp"
#include "unfold/views/figure/subproblems.hpp"
#include "unfold/views/figure/tree_figure.hpp"

namespace unfold::cli {
namespace {

// Graphviz's time grows faster than the graph. These hold 13 disks as a tree, and 1,000 merged.
constexpr int most_tree_nodes = 25'000;
constexpr int most_subproblems = 3'000;

// A graph of 64 disks is drawn whole.
constexpr std::size_t usual_subproblems = 200;
constexpr int usual_levels = 64;

void check_node_count(const Count& nodes, int most) {
  if (nodes <= most) return;
  fail(
      "the graph has {} nodes, and the limit for Graphviz is {}; fold it with --depth, or write "
      "plain DOT",
      rounded(nodes), grouped(most));
}

/// Graphviz's word for the format.
std::string graphviz_format(const Arguments& arguments) {
  const std::string word = arguments.format_word();
  const auto format = format_named(word);
  if (format == Format::text || format == Format::latex) {
    fail("Graphviz, which {} needs, cannot write {}; use -f with svg, pdf, png or dot",
         arguments.flag("merge") ? "--merge" : "--engine dot", name_of(*format));
  }
  return word.empty() || format == Format::dot ? "dot" : word;
}

Status render(const Arguments& arguments, const Run& run,
              const std::function<void(Writer&)>& write) {
  const std::string format = graphviz_format(arguments);
  const bool is_image = is_graphviz_image(format);
  const double scale = is_image ? read_scale(arguments, usual_scale) : 1;
  const auto out = arguments.open_output();
  const std::string file =
      render_with_graphviz(written(write), format, scale, size_remedy(is_image));
  if (arguments.output_path().empty() && isatty(STDOUT_FILENO) != 0 && !is_utf8(file)) {
    fail("{0} cannot be shown in a terminal; add -o FILE.{0}", format);
  }
  *out << file;
  return conclude(*out, run);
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

Status draw_graphviz_tree(const Arguments& arguments, const Subject& subject) {
  Run run = subject.run;
  Window window = read_window(arguments, subject);
  const DotStyle style = read_dot_style(arguments);
  if (window.depth) {
    check_node_count(outline(*run.source, window).nodes(), most_tree_nodes);
  } else {
    const TreeFigure figure(run, window, {.direction = read_direction(arguments)});
    run.source = std::make_shared<Tree>(figure.picture().tree());
    // The tree is already cut to the window; a puzzle's range still says which calls look alike.
    window = {Window::all_depths, window.focus, run.hanoi ? window.range : std::nullopt};
  }
  return render(arguments, run, [&](Writer& out) { write_dot(run, window, style, out); });
}

Status draw_subproblems(const Arguments& arguments, const Subject& subject) {
  arguments.refuse({"range", "number-calls", "state"},
                   "has no meaning with --merge, where a node is many calls");
  const Run& run = subject.run;
  Window window = read_window(arguments, subject);
  const DotStyle style = read_dot_style(arguments);
  const std::vector<Subproblem> subproblems = subproblems_of(*run.source);
  const auto write = [&](Writer& out) {
    write_subproblem_dot(run, subproblems, window, style, out);
  };

  if (graphviz_format(arguments) == "dot" && !arguments.typed("engine")) {
    const auto out = arguments.open_output();
    write(*out);
    return conclude(*out, run);
  }
  if (!window.depth) window.depth = usual_depth(subproblems);
  check_node_count(
      std::ranges::count_if(subproblems,
                            [&](const Subproblem& entry) { return is_shown(entry, window); }),
      most_subproblems);
  return render(arguments, run, write);
}

}  // namespace unfold::cli
