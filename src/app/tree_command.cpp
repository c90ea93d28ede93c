#include "unfold/app/estimate.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/recurrence_subject.hpp"
#include "unfold/app/tree_figure.hpp"
#include "unfold/app/window_options.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/box_tree.hpp"
#include "unfold/views/text/dot.hpp"

namespace unfold::app {
namespace {

constexpr std::uint64_t most_nodes = 1'000'000'000;

Status run_tree(const Job& job) {
  const bool as_figure = wants_tree_figure(job);
  const bool as_text = !as_figure && job.format() == Format::text;
  const Subject subject = read_subject(job);
  if (const auto sketch = subject.run.domain->sketch())
    return draw_sketch(job, subject.run, *sketch);
  if (as_figure) return draw_tree_figure(job, subject);
  const Run& run = subject.run;
  const Window window = read_window(job, subject);
  const bool ascii = as_text && job.flag("ascii");
  DotStyle style;
  if (!as_text) style = read_dot_style(job);

  const Outline shown = outline(*run.source, window);
  if (const auto levels = read_levels(job, run))
    style.margin = level_rows(*levels, shown.depth + 1);
  const Count bytes = estimate_bytes(run, shown, as_text ? 0 : 100, as_text ? 5 : 0);
  const std::string_view remedy = "fold it with --depth, as in --depth 3";
  if (shown.nodes() > most_nodes) {
    fail("the tree has {} nodes, about {}, and the limit is {} nodes; {}", rounded(shown.nodes()),
         byte_size(bytes), grouped(most_nodes), remedy);
  }
  const auto out = job.open_output();
  out->expect(bytes, remedy);
  if (as_text) {
    write_box_tree(run, window, ascii, *out);
    Document document(*out, Format::text);
    if (!style.margin.empty()) {
      *out << '\n';
      write_levels(style.margin, document);
    }
  } else {
    write_dot(run, window, style, *out);
  }
  return conclude(job, *out, run);
}

}  // namespace

Command tree_command() {
  return {"tree",
          "SUBJECT",
          "the call tree, for Graphviz, as text or as a picture",
          {Format::dot, Format::text, Format::svg, Format::pdf, Format::png, Format::latex},
          {{"Options", {{"ascii", "", "draw the text tree without box characters"}}},
           tree_figure_options(),
           window_options(),
           convention_options(),
           program_options(),
           recurrence_options(),
           level_options()},
          {{"unfold tree 3 -o tree.pdf", "a figure for a slide"},
           {"unfold tree 3 | dot -Tpng -o tree.png", "through Graphviz"},
           {"unfold tree 'T(n) = 2T(n/2) + n' -o tree.tex", "a recurrence, with each level's sum"},
           {"unfold tree 64 --depth 2 -f text", "the top of a large tree, in the terminal"}},
          run_tree};
}

}  // namespace unfold::app
