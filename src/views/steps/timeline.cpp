#include "unfold/views/steps/timeline.hpp"

#include <algorithm>

namespace unfold {
namespace {

template <typename Predicate>
int first_scene(const Storyboard& board, Predicate has_come) {
  const auto scene = std::ranges::partition_point(board.scenes, std::not_fn(has_come));
  return static_cast<int>(scene - board.scenes.begin());
}

/// For the node that holds the `size.calls` calls and `size.moves` moves that come after `at`.
Timeline::Span span_of(const Storyboard& board, const Position& at, const Size& size) {
  const Count calls = at.calls + size.calls;
  const Count moves = at.moves + size.moves;
  const auto is_running = [&](const Scene& scene) {
    return scene.running > at.calls && scene.running <= calls;
  };
  const auto is_done = [&](const Scene& scene) {
    return scene.step.calls >= calls && scene.step.moves >= moves;
  };
  const int begins = first_scene(board, [&](const Scene& scene) {
    return (size.calls > 0 && scene.step.calls > at.calls) || scene.step.moves > at.moves;
  });
  const int ends = first_scene(board, [&](const Scene& scene) {
    const Leaf* leaf = scene.step.leaf;
    const bool makes_its_move =
        size.moves > 0 && leaf != nullptr && leaf->numbered && scene.step.moves == moves;
    return is_done(scene) && !is_running(scene) && !makes_its_move;
  });
  if (ends <= begins) return {ends, ends, ends};

  const Scene& last = board.scenes[ends - 1];
  const bool returns = last.step.ends_call() && last.running == at.calls + 1;
  return {begins, returns || last.step.kind == Step::Kind::end ? ends - 1 : ends, ends};
}

/// For a line printed outside any call, which has no number to find it by.
Timeline::Span span_of(const Storyboard& board, const Leaf& leaf, const Count& calls, int from) {
  from = std::max(
      from, first_scene(board, [&](const Scene& scene) { return scene.step.calls >= calls; }));
  const auto scene = std::find_if(board.scenes.begin() + from, board.scenes.end(),
                                  [&](const Scene& later) { return later.step.leaf == &leaf; });
  const int begins = static_cast<int>(scene - board.scenes.begin());
  return {begins, begins, std::min(begins + 1, static_cast<int>(board.scenes.size()))};
}

}  // namespace

Timeline::Timeline(const Storyboard& board, const Tree& tree) : tree_(tree) {
  int after_loose_line = 0;
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    const Position at{tree.calls_before(node), tree.moves_before(node)};
    if (tree.kind(node) != Tree::Kind::leaf) {
      spans_.push_back(span_of(board, at, tree.call(node).size));
    } else if (tree.leaf(node).numbered) {
      spans_.push_back(span_of(board, at, {.moves = 1}));
    } else {
      spans_.push_back(span_of(board, tree.leaf(node), at.calls, after_loose_line));
      after_loose_line = spans_.back().ends;
    }
  }

  std::vector<int> open;
  Tree::Index next = 0;
  for (int scene = 0; scene < std::ssize(board.scenes); ++scene) {
    for (; next < tree.node_count() && spans_[next].begins <= scene; ++next) {
      if (tree.kind(next) != Tree::Kind::leaf) open.push_back(static_cast<int>(next));
    }
    while (!open.empty() && spans_[open.back()].ends <= scene) open.pop_back();
    active_calls_.push_back(open.empty() ? no_node : open.back());
  }
}

NodeState Timeline::state(Tree::Index node, int scene) const {
  if (scene < spans_[node].begins) return NodeState::waiting;
  if (scene >= spans_[node].ends) return NodeState::finished;
  const bool innermost =
      tree_.kind(node) == Tree::Kind::leaf || active_calls_[scene] == static_cast<int>(node);
  return innermost ? NodeState::active : NodeState::paused;
}

TreeStyle without_spoilers(Direction direction) {
  return {.direction = direction, .relabel = [](const Tree& tree, Tree::Index node, Label& label) {
            if (tree.kind(node) != Tree::Kind::leaf || tree.leaf(node).numbered) return;
            for (LabelLine& line : label.lines) line.is_ending = true;
          }};
}

// The states differ in line and in lightness, so that they need no colour.
NodeLooks looks_in(NodeState state, bool is_leaf, NodeLooks looks, const Theme& theme) {
  Look& node = looks.node;
  const std::string name(node_state_names[static_cast<int>(state)]);
  const Colour faint = mixed(theme.rule, theme.background, 0.35);
  if (state == NodeState::waiting) {
    node = {name, {theme.background, faint, 1, true}, theme.muted, node.radius};
    looks.edge = {"to-waiting", {.stroke = mixed(theme.rule, theme.background, 0.6)}};
  } else if (state != NodeState::finished) {
    looks.edge = {"to-open", {.stroke = theme.accent, .width = 2.2}};
    looks.raised = true;
    if (is_leaf) {
      node = {"active-" + node.name, {node.paint.fill, theme.ink, 2.5}, node.text, node.radius};
    } else if (state == NodeState::active) {
      node = {name, {theme.accent, theme.accent, 2.2}, theme.background, node.radius};
    } else {
      node = {name, {theme.background, theme.accent, 2.2}, theme.ink, node.radius};
    }
  } else if (!is_leaf && node != theme.repeat && node != theme.failed) {
    node = {name, {mixed(theme.rule, theme.background, 0.72), faint}, theme.ink, node.radius};
  }
  return looks;
}

}  // namespace unfold
