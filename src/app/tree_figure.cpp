#include "unfold/app/tree_figure.hpp"

#include "unfold/app/figure_options.hpp"
#include "unfold/app/graphviz.hpp"
#include "unfold/app/recurrence_subject.hpp"
#include "unfold/app/tree_figure_dot.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/figure/backends.hpp"
#include "unfold/views/figure/sketch_figure.hpp"
#include "unfold/views/figure/tree_figure.hpp"
#include "unfold/views/text/sketch_text.hpp"

namespace unfold::app {
namespace {

constexpr int svg_bytes_a_node = 450;

/// Refuses, before any is laid out, more nodes than the format could hold or its readers open.
void check_node_count(const Count& nodes, Format format) {
  const int most = format == Format::svg ? 5'000'000 : format == Format::latex ? 2'000 : 100'000;
  if (nodes <= most) return;
  fail(
      "the tree has {} nodes, and the limit for {} is {}; fold it with --depth, or leave --depth "
      "out",
      rounded(nodes), name_of(format), grouped(most));
}

decltype(TreeStyle::relabel) with_costs(const Costing& costing) {
  return [=](const Tree& tree, Tree::Index node, Label& label) {
    if (tree.kind(node) == Tree::Kind::leaf || is_gap(tree.call(node))) return;
    label.lines.push_back(
        {"cost " + costing(tree.call(node)).marked(), {.size = 11, .bold = true}});
  };
}

Status draw_tidy_tree(const Job& job, const Subject& subject) {
  if (const std::string word = job.format_word(); word != "png" && is_graphviz_image(word)) {
    fail("tree writes {} only through Graphviz; add --engine dot, or use png", in_quotes(word));
  }
  const Format format = job.format();
  if (format == Format::dot || format == Format::text) {
    fail("--engine tidy cannot write {}; use -f with svg, pdf, png or latex", name_of(format));
  }
  const Run& run = subject.run;
  const Window window = read_window(job, subject);
  const Theme& theme = read_theme(job);
  const auto towers = run.domain->state({}).towers;
  const bool shows_state = job.flag("state");
  TreeStyle style{.direction = read_direction(job),
                  .number_calls = job.flag("number-calls"),
                  .show_pegs = towers && shows_state,
                  .show_data = towers        ? Showing::never
                               : shows_state ? Showing::always
                                             : Showing::where_needed};
  const std::optional<Levels> levels = read_levels(job, run);
  if (const Costing costing = read_costing(job, run)) style.relabel = with_costs(costing);
  const double scale = format == Format::png ? read_scale(job, usual_scale) : 1;
  const auto out = job.open_output();

  if (window.depth) {
    const Outline shown = outline(*run.source, window);
    // A disk on the pegs is as much to draw as a node, until they are too thin to draw singly.
    const Count nodes =
        shown.nodes() + shown.leaves * (style.show_pegs ? std::min(towers->stand->disks(), 25) : 0);
    check_node_count(nodes, format);
    if (format == Format::svg) out->expect(nodes * svg_bytes_a_node, "fold it with --depth");
  }
  const TreeFigure figure(run, window, style, levels);
  if (const auto objection = size_objection(format, figure.extent(), scale)) {
    fail("{}; {}", *objection, size_remedy(format == Format::png));
  }
  write_figure(job.host().rasteriser(), format,
               {figure.extent(), theme.background, "The call tree of " + run.title()}, scale, *out,
               [&](Canvas& canvas) { figure.draw(canvas, theme); });
  return conclude(job, *out, run);
}

}  // namespace

OptionGroup tree_figure_options() {
  return {"Pictures",
          {theme_option(),
           direction_option(),
           scale_option(),
           {"number-calls", "", "number the calls in the order that they are made"},
           {"state", "", "draw the pegs under each move, or a program's data in each call"},
           {"merge", "", "join identical calls, and say how often each occurs"},
           {"engine", "tidy|dot", "what lays the tree out; Graphviz's dot has more formats"}}};
}

bool wants_tree_figure(const Job& job) {
  const std::string word = job.format_word();
  const auto format = word.empty() ? Format::dot : format_named(word);
  if (format == Format::text) return job.typed("merge") || job.typed("engine");
  return format != Format::dot || job.flag("merge") || job.typed("engine");
}

Status draw_tree_figure(const Job& job, const Subject& subject) {
  const auto engine = job.choice("engine");
  if (job.flag("merge")) {
    if (engine == 0)
      job.refuse({"engine"}, "cannot be tidy with --merge, which Graphviz lays out; use dot");
    return draw_subproblems(job, subject);
  }
  return engine == 1 ? draw_graphviz_tree(job, subject) : draw_tidy_tree(job, subject);
}

Status draw_sketch(const Job& job, const Run& run, const TreeSketch& sketch) {
  job.refuse({"depth", "focus", "range", "hide-base", "direction", "number-calls", "state", "merge",
              "engine", "ascii"},
             "is for a tree of one size; add a size, as in -n 16");
  read_levels(job, run);  // A sketch always has them, so the option is welcome.
  const Format format = job.format();
  const Theme& theme = format == Format::text ? themes().front() : read_theme(job);
  const double scale = format == Format::png ? read_scale(job, usual_scale) : 1;
  const auto out = job.open_output();
  if (format == Format::text) {
    Document document(*out, format);
    write_sketch(sketch, document);
  } else if (format == Format::dot) {
    write_dot(sketch, dot_style(theme), *out);
  } else {
    const SketchFigure figure(sketch);
    write_figure(job.host().rasteriser(), format,
                 {figure.extent(), theme.background, "The recursion tree of " + sketch.title},
                 scale, *out, [&](Canvas& canvas) { figure.draw(canvas, theme); });
  }
  return conclude(job, *out, run);
}

DotStyle read_dot_style(const Job& job) {
  DotStyle style = dot_style(read_theme(job));
  style.left_to_right = read_direction(job) == Direction::right;
  style.number_calls = !job.flag("merge") && job.flag("number-calls");
  return style;
}

}  // namespace unfold::app
