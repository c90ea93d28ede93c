#include "unfold/views/steps/timeline.hpp"

#include <algorithm>

#include "unfold/views/steps/narrator.hpp"

namespace unfold {
namespace {

constexpr std::array<std::string_view, 4> node_state_names = {"waiting", "active", "paused",
                                                              "finished"};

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

class NumberedLeaves : public Source {
 public:
  explicit NumberedLeaves(std::shared_ptr<const Source> all) : all_(std::move(all)) {}

  void play(Sink& sink) const override {
    Sieve sieve(sink);
    all_->play(sieve);
  }
  const Size& size() const override { return all_->size(); }
  std::shared_ptr<const Catalog> catalog() const override { return all_->catalog(); }

 private:
  struct Sieve : Sink {
    explicit Sieve(Sink& sink) : next(sink) {}
    Answer enter(const Call& call, const Position& at) override { return next.enter(call, at); }
    void leave(const Call& call, const Position& at) override { next.leave(call, at); }
    void fold(const Call& call, const Position& at) override { next.fold(call, at); }
    void leaf(const Leaf& leaf, const Position& at) override {
      if (leaf.numbered) next.leaf(leaf, at);
    }

    Sink& next;
  };

  std::shared_ptr<const Source> all_;
};

}  // namespace

Timeline::Timeline(const Storyboard& board, const Tree& tree) : tree_(tree) {
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    const bool is_leaf = tree.kind(node) == Tree::Kind::leaf;
    spans_.push_back(span_of(board, {tree.calls_before(node), tree.moves_before(node)},
                             is_leaf ? Size{.moves = 1} : tree.call(node).size));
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

Run without_loose_output(Run run) {
  run.source = std::make_shared<NumberedLeaves>(run.source);
  return run;
}

TreeStyle brief_style(Direction direction) {
  const auto shorten = [](const Tree& tree, Tree::Index node, Label& label) {
    if (tree.kind(node) == Tree::Kind::leaf || tree.call(node).effect.empty()) return;
    const Call brief = in_brief(tree.call(node));
    const auto first = std::ranges::find(label.lines, true, &LabelLine::is_ending);
    if (!brief.effect.empty() || first == label.lines.end()) return;
    first->text = shortened(ending(brief), first->font, 200);
    const auto rest = first->text.empty() ? first : first + 1;
    label.lines.erase(
        rest, std::find_if_not(rest, label.lines.end(), std::mem_fn(&LabelLine::is_ending)));
  };
  return {.direction = direction, .relabel = shorten};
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

std::vector<LegendKey> legend_of(const Tree& tree, const Theme& theme) {
  std::vector<LegendKey> keys;
  keys.reserve(node_state_names.size() + 1);
  for (int state = 0; const std::string_view name : node_state_names) {
    keys.push_back({name, looks_in(static_cast<NodeState>(state++), false,
                                   {{}, theme.call, theme.edge}, theme)});
  }
  bool repeats = false;
  bool fails = false;
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    if (tree.kind(node) == Tree::Kind::leaf || is_gap(tree.call(node))) continue;
    repeats = repeats || tree.call(node).repeat;
    fails = fails || tree.call(node).outcome != Outcome::returned;
  }
  if (repeats) keys.push_back({"repeat", {{}, theme.repeat, theme.edge}});
  if (fails) keys.push_back({"failed", {{}, theme.failed, theme.edge}});
  return keys;
}

}  // namespace unfold
