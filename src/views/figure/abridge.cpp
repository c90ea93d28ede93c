#include "unfold/views/figure/abridge.hpp"

#include <functional>
#include <map>

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

using Index = Tree::Index;

/// What is left out from some node on.
struct Gap {
  Index last;  ///< in a row, the last sibling left out; in a chain, the first call that stays
  std::size_t length;
  bool in_chain = false;
};

/// Finds the gaps under each node as the node is reached, so nothing is spent inside a gap.
class Gaps {
 public:
  Gaps(const Tree& tree, const Window& window, const Abridgement& keep)
      : tree_(tree), window_(window), keep_(keep) {
    shorten_row(0, tree.node_count());
  }

  bool empty() const { return gaps_.empty(); }
  const Gap* at(Index node) const {
    const auto gap = gaps_.find(node);
    return gap == gaps_.end() ? nullptr : &gap->second;
  }

  void look_under(Index call) {
    if (call >= chain_end_) shorten_chain(call);
    shorten_row(call + 1, tree_.end(call));
  }

 private:
  void shorten_row(Index first, Index end) {
    std::vector<Index> row;
    for (Index node = first; node < end; node = tree_.end(node)) row.push_back(node);
    if (row.size() <= keep_.row) return;
    const std::size_t stop = row.size() - keep_.row / 2;
    for (std::size_t start = keep_.row - keep_.row / 2, next = start; next <= stop; ++next) {
      if (next < stop && !(window_.focus && leads_to(tree_, row[next], *window_.focus))) continue;
      if (next - start > 1) gaps_.insert_or_assign(row[start], Gap{row[next - 1], next - start});
      start = next + 1;
    }
  }

  void shorten_chain(Index top) {
    std::vector<Index> chain = {top};
    while (const auto link = next_link(chain.back())) chain.push_back(*link);
    chain_end_ = chain.back() + 1;
    if (chain.size() - 1 <= keep_.chain) return;
    const std::size_t start = keep_.chain - keep_.chain / 2;
    const std::size_t stop = chain.size() - keep_.chain / 2;
    gaps_.emplace(chain[start], Gap{chain[stop], stop - start, true});
  }

  /// The call's one child that has children, unless the call has a move that must be seen.
  std::optional<Index> next_link(Index call) const {
    std::optional<Index> link;
    for (Index child = call + 1; child < tree_.end(call); child = tree_.end(child)) {
      const bool wanted =
          window_.range || (window_.focus && leads_to(tree_, child, *window_.focus));
      if (tree_.kind(child) == Tree::Kind::leaf && wanted) return std::nullopt;
      if (tree_.end(child) == child + 1) continue;
      if (link) return std::nullopt;
      link = child;
    }
    return link;
  }

  const Tree& tree_;
  const Window& window_;
  Abridgement keep_;
  std::map<Index, Gap> gaps_;
  Index chain_end_ = 0;  ///< just past the last link of the latest chain
};

/// What is kept of a tree, as a source that no sink skips in.
class Excerpt : public Source {
 public:
  explicit Excerpt(const Tree& tree) : tree_(tree), store_(std::make_shared<Store>()) {
    store_->texts = tree.catalog();
  }

  /// Returns whether it stayed within `most_nodes`.
  bool choose(Gaps& gaps, std::size_t most_nodes) {
    std::size_t nodes = 0;
    for (Index node = 0; node < tree_.node_count(); ++nodes) {
      const Gap* gap = gaps.at(node);
      if (nodes == most_nodes) return false;
      node = gap != nullptr ? add_gap(node, *gap) : add_node(node, gaps);
      for (; !open_.empty() && node >= open_.back().inside_end; open_.pop_back()) {
        events_.emplace_back([call = open_.back().call](Sink& sink) { sink.leave(*call, {}); });
        node = open_.back().end;
      }
    }
    return true;
  }

  void play(Sink& sink) const override {
    for (const auto& event : events_) event(sink);
  }
  const Size& size() const override { return tree_.size(); }
  std::shared_ptr<const Catalog> catalog() const override { return {store_, &store_->catalog}; }

 private:
  struct Store {
    Catalog catalog;
    std::shared_ptr<const Catalog> texts;  ///< which its entries point into
  };
  struct OpenCall {
    const Call* call;
    Index inside_end;
    Index end;
  };

  // These two return the node to go on with.
  Index add_node(Index node, Gaps& gaps) {
    if (tree_.kind(node) == Tree::Kind::leaf) {
      add_leaf(tree_.leaf(node), node);
    } else if (tree_.kind(node) == Tree::Kind::folded) {
      fold(tree_.call(node), node);
    } else {
      enter(tree_.call(node), node, tree_.end(node));
      gaps.look_under(node);
    }
    return node + 1;
  }

  Index add_gap(Index node, const Gap& gap) {
    Call call{.text = store_->catalog.keep(
                  fmt::format("… {} {} …", grouped(gap.length), gap.in_chain ? "levels" : "more"))};
    if (gap.in_chain) {
      call.size = tree_.call(node).size;
      enter(call, node, tree_.end(gap.last));
      return gap.last;
    }
    const Size last = tree_.kind(gap.last) != Tree::Kind::leaf
                          ? tree_.call(gap.last).size
                          : Size{.moves = tree_.leaf(gap.last).numbered ? 1 : 0};
    call.size = {tree_.calls_before(gap.last) + last.calls - tree_.calls_before(node),
                 tree_.moves_before(gap.last) + last.moves - tree_.moves_before(node)};
    if (call.size.calls > 0) {
      fold(call, node);
    } else {
      const std::string text = fmt::format("… {} more lines …", grouped(gap.length));
      add_leaf({.pattern = store_->catalog.keep(text), .numbered = false}, node);
    }
    return tree_.end(gap.last);
  }

  void add_leaf(const Leaf& original, Index node) {
    const Leaf& leaf = store_->catalog.add(original);
    events_.emplace_back([&leaf, at = position(node)](Sink& sink) { sink.leaf(leaf, at); });
  }

  void enter(const Call& original, Index node, Index inside_end) {
    const Call& call = kept(original);
    events_.emplace_back([&call, at = position(node)](Sink& sink) { sink.enter(call, at); });
    open_.push_back({&call, inside_end, tree_.end(node)});
  }

  void fold(const Call& original, Index node) {
    const Call& call = kept(original);
    events_.emplace_back([&call, at = position(node)](Sink& sink) { sink.fold(call, at); });
  }

  const Call& kept(Call call) {
    call.pure = false;
    return store_->catalog.add(std::move(call));
  }

  Position position(Index node) const {
    return {tree_.calls_before(node), tree_.moves_before(node), static_cast<int>(open_.size())};
  }

  const Tree& tree_;
  std::shared_ptr<Store> store_;
  std::vector<OpenCall> open_;
  std::vector<std::function<void(Sink&)>> events_;
};

}  // namespace

std::optional<Tree> abridged(const Tree& tree, const Window& window, const Abridgement& keep,
                             std::size_t most_nodes) {
  Gaps gaps(tree, window, keep);
  Excerpt excerpt(tree);
  if (!excerpt.choose(gaps, most_nodes)) return std::nullopt;
  return gaps.empty() ? tree : record(excerpt);
}

bool leads_to(const Tree& tree, Tree::Index node, const Count& focus) {
  const Position at{tree.calls_before(node), tree.moves_before(node)};
  if (tree.kind(node) != Tree::Kind::leaf) return holds(tree, tree.call(node), at, focus);
  return tree.leaf(node).numbered && at.moves + 1 == focus;
}

}  // namespace unfold
