#include "unfold/program/replay.hpp"

namespace unfold {
namespace {

auto order_of(const Position& at) { return std::pair(at.calls + at.moves, -at.depth); }

}  // namespace

Replay::Replay(const ProgramRecord& record, Tree::Index node, int depth)
    : tree_(record.tree.get()), history_(&record.history), node_(node), at_{.depth = depth} {
  if (node < tree_->node_count())
    at_ = {tree_->calls_before(node), tree_->moves_before(node), depth};
  sighting_ = history_->at(at_).second;
}

std::optional<Replay::Event> Replay::next(const Instant& now) {
  using enum Event::Kind;
  const bool has_arrived = order_of(at_) >= order_of(now.at);
  if (sighting_ < history_->until(has_arrived ? now : Instant{at_, Instant::last})) {
    return {{sighting, sighting_++}};
  }
  if (has_arrived) return std::nullopt;

  if (!open_.empty() && tree_->end(open_.back()) == node_) {
    const Tree::Index node = open_.back();
    const Size& size = tree_->call(node).size;
    const Count moves = tree_->moves_before(node) + size.moves;
    const Position end{tree_->calls_before(node) + size.calls, moves, at_.depth};
    if (order_of(at_) < order_of(end)) {  // Its inside was not saved.
      at_ = end;
      return next(now);
    }
    open_.pop_back();
    --at_.depth;
    return {{leave, node}};
  }
  if (node_ == tree_->node_count()) return std::nullopt;
  at_ = {tree_->calls_before(node_), tree_->moves_before(node_), at_.depth};
  if (tree_->kind(node_) == Tree::Kind::leaf) {
    if (tree_->leaf(node_).numbered) ++at_.moves;
    return {{leaf, node_++}};
  }
  open_.push_back(node_);
  at_ = {at_.calls + 1, at_.moves, at_.depth + 1};
  return {{call, node_++}};
}

bool Replay::is_past(const Instant& now) const {
  return order_of(at_) > order_of(now.at) || sighting_ > history_->until(now);
}

// It is the last node with so few calls before it.
Tree::Index node_of_call(const Tree& tree, const Count& calls_before) {
  Tree::Index low = 0;
  for (Tree::Index high = tree.node_count(); high - low > 1;) {
    const Tree::Index middle = low + (high - low) / 2;
    (tree.calls_before(middle) <= calls_before ? low : high) = middle;
  }
  return low;
}

}  // namespace unfold
