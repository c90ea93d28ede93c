// When each node of a tree begins and ends, and how it looks meanwhile.
#pragma once

#include "unfold/views/figure/tree_picture.hpp"
#include "unfold/views/steps/storyboard.hpp"

namespace unfold {

enum class NodeState { waiting, active, paused, finished };

/// The tree may fold more than the steps do: a folded call is active while any call in it is.
class Timeline {
 public:
  /// Scenes by their place in the storyboard. What never happens in it happens at its size.
  struct Span {
    int begins;
    int answers;  ///< the first scene that may show its result
    int ends;     ///< the first scene in which it is finished
  };
  static constexpr int no_node = -1;

  /// The tree has no loose output.
  Timeline(const Storyboard& board, const Tree& tree);

  const Span& span(Tree::Index node) const { return spans_[node]; }
  /// The innermost call that is open in the scene.
  int active_call(int scene) const { return active_calls_[scene]; }
  NodeState state(Tree::Index node, int scene) const;

 private:
  const Tree& tree_;
  std::vector<Span> spans_;
  std::vector<int> active_calls_;
};

/// The run for a tree of steps. What is printed outside any call has no place in that.
Run without_loose_output(Run run);

/// Calls are labelled in brief.
TreeStyle brief_style(Direction direction = Direction::down);

/// `looks` are the node's own, which it keeps once it is finished if it is a leaf or stands out.
NodeLooks looks_in(NodeState state, bool is_leaf, NodeLooks looks, const Theme& theme);

struct LegendKey {
  std::string_view name;
  NodeLooks looks;
};

/// The four states, and then the looks of the calls in this tree that stand out.
std::vector<LegendKey> legend_of(const Tree& tree, const Theme& theme);

}  // namespace unfold
