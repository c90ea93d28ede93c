#pragma once

#include <vector>

#include "unfold/core/window.hpp"

namespace unfold {

/// A recorded run, or forest: a flat array of nodes in pre-order. The children of `node` are
/// `for (child = node + 1; child < end(node); child = end(child))`, and the roots are likewise from
/// 0 to `node_count()`. Walk it with a loop, since a run may nest 100,000 deep.
class Tree : public Source {
 public:
  using Index = std::uint32_t;
  enum class Kind : std::uint8_t { call, folded, leaf };

  Tree(std::shared_ptr<const Catalog> catalog, Size size);

  Index node_count() const { return static_cast<Index>(nodes_.size()); }
  Kind kind(Index node) const { return static_cast<Kind>(nodes_[node].kind); }
  /// The first node after this one's descendants.
  Index end(Index node) const { return nodes_[node].end; }
  const Call& call(Index node) const { return catalog_->call(nodes_[node].entry); }
  const Leaf& leaf(Index node) const { return catalog_->leaf(nodes_[node].entry); }
  /// As in Position.
  Count calls_before(Index node) const { return unpack(nodes_[node].calls_before); }
  Count moves_before(Index node) const { return unpack(nodes_[node].moves_before); }

  void play(Sink& sink) const override;
  const Size& size() const override { return size_; }
  std::size_t entries() const override { return nodes_.size(); }
  std::shared_ptr<const Catalog> catalog() const override { return catalog_; }

 private:
  friend class TreeCopier;
  friend class TreeBuilder;

  struct Node {
    Index end;
    std::uint32_t entry : 30;
    std::uint32_t kind : 2;
    std::uint32_t calls_before;
    std::uint32_t moves_before;
  };
  static_assert(sizeof(Node) == 16);

  Index append(Kind kind, std::uint32_t entry, const Position& at);
  /// Makes all that was appended since `node` its descendants.
  void close(Index node, const Call& call);

  /// A count too large for a node is kept aside, and the node holds its place, from this number on.
  static constexpr std::uint32_t first_large = 1U << 31;
  std::uint32_t pack(const Count& count);
  Count unpack(std::uint32_t packed) const {
    return packed < first_large ? Count(packed) : large_counts_[packed - first_large];
  }

  std::shared_ptr<const Catalog> catalog_;
  Size size_;
  std::vector<Node> nodes_;
  std::vector<Count> large_counts_;
};

/// The part of `source` that is in `window`, without blank leaves. Ask `outline` first how large.
Tree record(const Source& source, const Window& window = {});

}  // namespace unfold
