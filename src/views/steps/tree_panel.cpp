#include <algorithm>

#include "unfold/core/outline.hpp"
#include "unfold/views/steps/panels.hpp"
#include "unfold/views/steps/timeline.hpp"

namespace unfold {
namespace {

/// The tree's text, about 12 points, may shrink by this much before calls are folded instead.
constexpr double most_shrinking = 1.55;
constexpr double most_growth = 1.35;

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
  return board.run.hanoi && board.run.hanoi->puzzle().conventions.base == 0 &&
         std::ranges::none_of(board.scenes, is_by_call);
}

/// The window's part of the tree, or as much of it as can be read in the box.
TreePicture legible_tree(const Storyboard& board, const Box& box) {
  const Extent room{box.width * most_shrinking, box.height * most_shrinking};
  Window window = *board.tree;
  constexpr int most_nodes = 1000;
  if (window.depth && outline(*board.run.source, window).nodes() <= most_nodes) {
    TreePicture whole = fit_tree(board.run, window, without_spoilers(), room);
    if (room.holds(whole.extent())) return whole;
  }
  window.depth.reset();
  TreePicture best = fit_tree(board.run, window, without_spoilers(), room);
  const auto consider = [&](TreePicture other) {
    const auto scale = [&](const TreePicture& picture) {
      return fitted(picture.extent(), box, most_growth).scale;
    };
    const auto order = worth(other.tree()) <=> worth(best.tree());
    const bool better = std::is_eq(order) ? scale(other) > 1.3 * scale(best) : std::is_gt(order);
    if (better && room.holds(other.extent())) best = std::move(other);
  };
  // A panel is wide, so a chain of calls does better on its side.
  if (!board.run.hanoi || window.range || window.focus) {
    consider(fit_tree(board.run, window, without_spoilers(Direction::right), room));
  }
  if (base_cases_are_idle(board)) {
    window.hide_base = true;
    consider(fit_tree(board.run, window, without_spoilers(), room));
  }
  return best;
}

void draw_legend(Canvas& canvas, const Theme& theme, const Box& box) {
  constexpr Extent key{54, 15};
  for (int state = 0; const std::string_view name : node_state_names) {
    const Look look =
        looks_in(static_cast<NodeState>(state), false, {.node = theme.call}, theme).node;
    const double left = box.right() - (key.width + 6) * (4 - state++) + 6;
    canvas.rectangle({left, box.y, key.width, key.height}, look.paint, look.radius);
    canvas.text({left + key.width / 2, box.y + key.height / 2}, name,
                {{10}, look.text, Anchor::middle});
  }
}

class TreeAnimation {
 public:
  TreeAnimation(const Storyboard& board, const Theme& theme, const Box& box)
      : theme_(theme),
        box_(box),
        picture_(legible_tree(board, under_title(box).inset(2))),
        timeline_(board, picture_.tree()) {}

  void draw(Canvas& canvas, int scene) const {
    draw_title(canvas, "Call tree", theme_, box_);
    if (picture_.tree().node_count() == 0) return;
    if (scene != no_scene) draw_legend(canvas, theme_, box_);
    canvas.push(fitted(picture_.extent(), under_title(box_).inset(2), most_growth));
    picture_.draw(canvas, theme_, [&](Tree::Index node, NodeLooks& looks) {
      if (scene != no_scene) restyle(node, scene, looks);
    });
    canvas.pop();
  }

 private:
  void restyle(Tree::Index node, int scene, NodeLooks& looks) const {
    const bool is_leaf = picture_.tree().kind(node) == Tree::Kind::leaf;
    looks = looks_in(timeline_.state(node, scene), is_leaf, std::move(looks), theme_);
    for (LabelLine& line : looks.label.lines) {
      if (line.is_ending && scene < timeline_.span(node).answers) line.text.clear();
    }
  }

  const Theme& theme_;
  Box box_;
  TreePicture picture_;
  Timeline timeline_;
};

}  // namespace

Panel tree_panel(const Storyboard& board, const Theme& theme, const Box& box) {
  return [animation = std::make_shared<const TreeAnimation>(board, theme, box)](
             Canvas& canvas, int scene) { animation->draw(canvas, scene); };
}

}  // namespace unfold
