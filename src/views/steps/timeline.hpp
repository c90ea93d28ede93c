// When each node of a tree begins and ends, and how it looks meanwhile.
#pragma once

#include "unfold/views/figure/tree_picture.hpp"
#include "unfold/views/steps/storyboard.hpp"

namespace unfold {

enum class NodeState { waiting, active, paused, finished };

constexpr std::array<std::string_view, 4> node_state_names = {"waiting", "active", "paused",
                                                              "finished"};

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

/// Treats a line printed outside any call as an ending, since it is usually the program's answer.
TreeStyle without_spoilers(Direction direction = Direction::down);

/// `looks` are the node's own, which it keeps once it is finished if it is a leaf or stands out.
NodeLooks looks_in(NodeState state, bool is_leaf, NodeLooks looks, const Theme& theme);

}  // namespace unfold
