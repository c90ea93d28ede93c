// Fills in player/player.html.
#include "unfold/views/steps/player.hpp"

#include <map>

#include "unfold/core/escape.hpp"
#include "unfold/core/json.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/views/figure/backends.hpp"
#include "unfold/views/steps/story.hpp"
#include "unfold/views/steps/timeline.hpp"

namespace unfold {
namespace {

constexpr std::string_view player_page =
#include "player.html.inc"
    ;
constexpr std::string_view player_style =
#include "player.css.inc"
    ;
constexpr auto player_scripts = std::to_array<std::string_view>({
#include "story.js.inc"
    ,
#include "camera.js.inc"
    ,
#include "panels.js.inc"
    ,
#include "state.js.inc"
    ,
#include "tree.js.inc"
    ,
#include "practice.js.inc"
    ,
#include "controls.js.inc"
});

/// The whole window, if a browser can hold that; but a long way down to a few moves is cut short.
TreePicture explorable_tree(const Storyboard& board) {
  constexpr int most_nodes = 12'500;
  constexpr int most_depth = 200;
  constexpr int long_way = 12;
  const Run run = without_loose_output(board.run);
  const Window& window = *board.tree;
  const Outline shown = outline(*run.source, window);
  const auto fit = [&](double height) {
    Window any_depth = window;
    any_depth.depth.reset();
    return fit_tree(run, any_depth, brief_style(), {20'000, height});
  };
  if (!window.depth && (window.range || window.focus) && shown.leaves > 0 &&
      shown.depth > long_way) {
    TreePicture short_way = fit(600);
    if (outline(short_way.tree(), {}).leaves == shown.leaves) return short_way;
  }
  if (shown.nodes() > most_nodes || shown.depth > most_depth) return fit(3'000);
  return {run, record(*run.source, window), brief_style()};
}

/// The theme as variables of the style sheet, and of each class that the legend explains.
void write_colours(const Theme& theme, const std::vector<LegendKey>& legend, Writer& out) {
  out.print(
      ":root {{ color-scheme: {}; --background: {}; --panel: {}; --ink: {}; --muted: {}; "
      "--rule: {}; --accent: {}; }}\n",
      theme.name == "dark" ? "dark" : "light", theme.background.hex(), theme.panel.hex(),
      theme.ink.hex(), theme.muted.hex(), theme.rule.hex(), theme.accent.hex());
  for (const auto& [name, looks] : legend) {
    const Paint& paint = looks.node.paint;
    out.print(
        ".{} {{ --fill: {}; --stroke: {}; --width: {}; --dashes: {}; --border: {}; --text: {}; "
        "--edge: {}; --edge-width: {}; }}\n",
        looks.node.name, paint.fill->hex(), paint.stroke->hex(), paint.width,
        paint.dashed ? fmt::format("{} {}", dash_length, dash_gap) : "none",
        paint.dashed ? "dashed" : "solid", looks.node.text.hex(), looks.edge.paint.stroke->hex(),
        looks.edge.paint.width);
  }
}

void write_legend(const std::vector<LegendKey>& legend, Writer& out) {
  for (const auto& [name, looks] : legend) {
    out.print(R"(<li class="{}">{}</li>)", looks.node.name, name);
  }
}

void draw_finished(const TreePicture& picture, const Theme& theme, Writer& out) {
  const auto canvas = svg_canvas(out);
  canvas->begin_page({picture.extent()});
  picture.draw(*canvas, theme, [&](Tree::Index node, NodeLooks& looks) {
    const bool is_leaf = picture.tree().kind(node) == Tree::Kind::leaf;
    looks = looks_in(NodeState::finished, is_leaf, std::move(looks), theme);
  });
  canvas->end_page();
}

}  // namespace

void write_player(const Storyboard& board, const Theme& theme, int milliseconds_a_step,
                  Writer& out) {
  std::optional<TreePicture> tree;
  std::vector<LegendKey> legend;
  if (board.tree) {
    tree.emplace(explorable_tree(board));
    legend = legend_of(tree->tree(), theme);
  }
  const std::map<std::string_view, std::function<void()>> blanks = {
      {"title", [&] { out << xml_text(board.title); }},
      {"caption", [&] { out << xml_text(board.caption); }},
      {"colours", [&] { write_colours(theme, legend, out); }},
      {"style", [&] { out << player_style; }},
      {"legend", [&] { write_legend(legend, out); }},
      {"tree",
       [&] {
         if (tree) draw_finished(*tree, theme, out);
       }},
      {"story",
       [&] { out << json(story_of(board, tree, theme).add("delay", milliseconds_a_step)); }},
      {"script", [&] {
         for (const std::string_view script : player_scripts) out << script << '\n';
       }}};
  std::string_view rest = player_page;
  for (std::size_t blank = 0; (blank = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t end = rest.find("}}", blank);
    out << rest.substr(0, blank);
    blanks.at(rest.substr(blank + 2, end - blank - 2))();
    rest.remove_prefix(end + 2);
  }
  out << rest;
}

}  // namespace unfold
