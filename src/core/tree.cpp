#include "unfold/core/tree.hpp"

#include <utility>

#include "unfold/core/error.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

constexpr std::size_t most_nodes = 200'000'000;

void check_node_count(const Count& count) {
  if (count > most_nodes) {
    fail("a tree of {} nodes is over the limit of {}", rounded(count), grouped(most_nodes));
  }
}

}  // namespace

Tree::Tree(std::shared_ptr<const Catalog> catalog, Size size)
    : catalog_(std::move(catalog)), size_(std::move(size)) {}

void Tree::play(Sink& sink) const {
  struct Open {
    const Call* call;
    Index node, end;
  };
  std::vector<Open> open;
  const auto position = [&](Index node) {
    return Position{calls_before(node), moves_before(node), static_cast<int>(open.size())};
  };
  for (Index node = 0; node < node_count();) {
    Index next = end(node);
    if (kind(node) == Kind::leaf) {
      sink.leaf(leaf(node), position(node));
    } else if (const Call& begun = call(node); kind(node) == Kind::folded) {
      sink.fold(begun, position(node));
    } else if (sink.enter(begun, position(node)) == Answer::open) {
      open.emplace_back() = {&begun, node, std::exchange(next, node + 1)};
    }
    node = next;

    while (!open.empty() && open.back().end == node) {
      const Call& finished = *open.back().call;
      const Index first = open.back().node;
      open.pop_back();
      Position after = position(first);
      after.calls += finished.size.calls;
      after.moves += finished.size.moves;
      sink.leave(finished, after);
    }
  }
}

Tree::Index Tree::append(Kind kind, std::uint32_t entry, const Position& at) {
  check_node_count(nodes_.size() + 1);
  nodes_.push_back({node_count() + 1, entry & 0x3FFF'FFFFU, static_cast<std::uint32_t>(kind) & 3U,
                    pack(at.calls), pack(at.moves)});
  return node_count() - 1;
}

void Tree::close(Index node, const Call& call) {
  nodes_[node].end = node_count();
  nodes_[node].entry = call.id & 0x3FFF'FFFFU;
}

std::uint32_t Tree::pack(const Count& count) {
  if (count < first_large) return static_cast<std::uint32_t>(count.word());
  large_counts_.push_back(count);
  return first_large + static_cast<std::uint32_t>(large_counts_.size() - 1);
}

class TreeCopier : public Sink {
 public:
  TreeCopier(Tree& tree, const Count& nodes) : tree_(tree) {
    check_node_count(nodes);
    tree_.nodes_.reserve(nodes.word());
  }

  Answer enter(const Call& call, const Position& at) override {
    open_.push_back(tree_.append(Tree::Kind::call, call.id, at));
    return Answer::open;
  }

  void leave(const Call& call, const Position& /*at*/) override {
    tree_.close(open_.back(), call);
    open_.pop_back();
  }

  void fold(const Call& call, const Position& at) override {
    tree_.append(Tree::Kind::folded, call.id, at);
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    if (!leaf.is_blank()) tree_.append(Tree::Kind::leaf, leaf.id, at);
  }

 private:
  Tree& tree_;
  std::vector<Tree::Index> open_;
};

Tree record(const Source& source, const Window& window) {
  Tree tree(source.catalog(), source.size());
  TreeCopier copier(tree, outline(source, window).nodes());
  play(source, window, copier);
  return tree;
}

}  // namespace unfold
