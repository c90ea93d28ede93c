#include <algorithm>

#include "unfold/core/outline.hpp"
#include "unfold/views/steps/panels.hpp"
#include "unfold/views/steps/timeline.hpp"

namespace unfold {
namespace {

/// The tree's text, about 12 points, may shrink by this much before calls are folded instead.
constexpr double most_shrinking = 1.55;
constexpr double most_growth = 1.35;
constexpr Font tree_caption_font{13};

/// More moves count first, and then more nodes.
std::pair<int, Tree::Index> worth(const Tree& tree) {
  int leaves = 0;
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    if (tree.kind(node) == Tree::Kind::leaf) ++leaves;
  }
  return {leaves, tree.node_count()};
}

/// Whether no step is ever in a base case, so that leaving them out of the tree loses nothing.
bool base_cases_are_idle(const Storyboard& board) {
  const auto is_by_call = [](const Scene& scene) {
    return scene.step.kind == Step::Kind::call || scene.step.kind == Step::Kind::leave;
  };
  const auto catalog = board.run.source->catalog();
  for (std::uint32_t id = 0; id < catalog->call_count(); ++id) {
    if (catalog->call(id).is_base() && catalog->call(id).size.moves > 0) return false;
  }
  return std::ranges::none_of(board.scenes, is_by_call);
}

/// The window's part of the tree, or as much of it as can be read in the box.
TreePicture legible_tree(const Storyboard& board, const Box& box) {
  const Run run = without_loose_output(board.run);
  const Extent room{box.width * most_shrinking, box.height * most_shrinking};
  Window window = *board.tree;
  constexpr int most_nodes = 1000;
  if (window.depth && outline(*run.source, window).nodes() <= most_nodes) {
    TreePicture whole = fit_tree(run, window, brief_style(), room);
    if (room.holds(whole.extent())) return whole;
  }
  window.depth.reset();
  TreePicture best = fit_tree(run, window, brief_style(), room);
  const auto consider = [&](TreePicture other) {
    const auto scale = [&](const TreePicture& picture) {
      return fitted(picture.extent(), box, most_growth).scale;
    };
    const auto order = worth(other.tree()) <=> worth(best.tree());
    const bool better = std::is_eq(order) ? scale(other) > 1.3 * scale(best) : std::is_gt(order);
    if (better && room.holds(other.extent())) best = std::move(other);
  };
  // A panel is wide, so a chain of calls does better on its side.
  consider(fit_tree(run, window, brief_style(Direction::right), room));
  if (base_cases_are_idle(board)) {
    window.hide_base = true;
    consider(fit_tree(run, window, brief_style(), room));
  }
  return best;
}

/// Along the top of the box, from the right.
void draw_legend(Canvas& canvas, const std::vector<LegendKey>& keys, const Box& box) {
  constexpr double title_room = 54;
  const double step = std::min(60.0, (box.width - title_room) / static_cast<double>(keys.size()));
  Box key{box.right() - step * static_cast<double>(keys.size()) + step / 10, box.y, step * 0.9, 15};
  for (const auto& [name, looks] : keys) {
    canvas.rectangle(key, looks.node.paint, looks.node.radius);
    canvas.text(key.centre(), name,
                {{std::min(10.0, step / 4.6)}, looks.node.text, Anchor::middle});
    key.x += step;
  }
}

Box tree_room(const Box& panel, std::size_t caption_lines) {
  const double caption = static_cast<double>(caption_lines) * tree_caption_font.line_height();
  const Box rest = under_title(panel);
  return Box{rest.x, rest.y + caption, rest.width, rest.height - caption}.inset(2);
}

class TreeAnimation {
 public:
  TreeAnimation(const Storyboard& board, const Theme& theme, const Box& box)
      : theme_(theme),
        box_(box),
        caption_(board.caption.empty()
                     ? std::vector<std::string>()
                     : wrapped_within(board.caption, tree_caption_font, box.width, 2)),
        room_(tree_room(box, caption_.size())),
        picture_(legible_tree(board, room_)),
        timeline_(board, picture_.tree()),
        legend_(legend_of(picture_.tree(), theme)) {}

  void draw(Canvas& canvas, int scene) const {
    draw_title(canvas, "Call tree", theme_, box_);
    double y = box_.y + panel_title_height - tree_caption_font.line_height() / 2;
    for (const std::string& line : caption_) {
      canvas.text({box_.x, y += tree_caption_font.line_height()}, line,
                  {tree_caption_font, theme_.ink});
    }
    if (scene != no_scene) draw_legend(canvas, legend_, box_);
    canvas.push(fitted(picture_.extent(), room_, most_growth));
    picture_.draw(canvas, theme_, [&](Tree::Index node, NodeLooks& looks) {
      if (scene != no_scene) restyle(node, scene, looks);
    });
    canvas.pop();
  }

 private:
  void restyle(Tree::Index node, int scene, NodeLooks& looks) const {
    const bool is_leaf = picture_.tree().kind(node) == Tree::Kind::leaf;
    looks = looks_in(timeline_.state(node, scene), is_leaf, std::move(looks), theme_);
    if (scene >= timeline_.span(node).answers) return;
    std::erase_if(looks.label.lines, std::mem_fn(&LabelLine::is_ending));
  }

  const Theme& theme_;
  Box box_;
  std::vector<std::string> caption_;  ///< in lines
  Box room_;
  TreePicture picture_;
  Timeline timeline_;
  std::vector<LegendKey> legend_;
};

}  // namespace

Panel tree_panel(const Storyboard& board, const Theme& theme) {
  constexpr Extent least{340, 110};
  constexpr Extent most{740, 200};
  const Extent natural = fit_tree(without_loose_output(board.run),
                                  {.focus = board.tree->focus,
                                   .range = board.tree->range,
                                   .hide_base = board.tree->hide_base},
                                  brief_style(), {most.width * most_shrinking, 2 * most.height})
                             .extent();
  const Extent wants{
      std::clamp(natural.width * 0.85, least.width, most.width),
      std::clamp(natural.height * 0.85 + panel_title_height, least.height, most.height)};
  return {{Tile::Role::tree, wants}, [&](const Box& box) -> Drawing {
            return [animation = std::make_shared<const TreeAnimation>(board, theme, box)](
                       Canvas& canvas, int scene) { animation->draw(canvas, scene); };
          }};
}

}  // namespace unfold
