#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "unfold/core/outline.hpp"
#include "unfold/views/figure/abridge.hpp"
#include "unfold/views/figure/tree_picture.hpp"

namespace unfold {
namespace {

/// No node is smaller than this, with the space around it.
constexpr Extent least_node{20, 24};
/// A picture with fewer nodes says too little, if gaps in its rows would let it say more.
constexpr std::size_t few_nodes = 6;
constexpr double widest_level_gap = 48;

constexpr std::array<std::size_t, 7> row_lengths = {SIZE_MAX, 24, 16, 10, 7, 5, 3};
constexpr std::array<std::size_t, 7> chain_lengths = {SIZE_MAX, 12, 9, 7, 5, 3, 2};

class Fitter {
 public:
  Fitter(const Run& run, const Window& window, const TreeStyle& style, const Extent& room)
      : run_(run),
        window_(window),
        style_(style),
        room_(room),
        chains_(chain_lengths.data(), style.whole_levels ? 1 : chain_lengths.size()),
        most_nodes_(static_cast<std::size_t>(
            std::min(room.width / least_node.width * room.height / least_node.height, 1e5))),
        most_recorded_(most_nodes_ + run.source->entries()) {}

  /// With narrow labels only if it is too large otherwise.
  TreePicture picture_of(Tree tree) const {
    TreeStyle style = style_;
    // So many nodes a level cannot fit, and a large tree is then laid out only once.
    const double crowd = tree.node_count() / (tree.size().depth + 2.0);
    if (!style.narrow && crowd * least_node.width <= room_.width) {
      TreePicture picture(run_, tree, style);
      if (picture.extent().width <= room_.width) return picture;
    }
    style.narrow = true;
    return {run_, std::move(tree), style};
  }

  TreePicture best() {
    std::optional<TreePicture> best;
    for (const std::size_t row : row_lengths) {
      std::optional<TreePicture> picture = window_.focus ? fitting(row, {}) : deepest(row);
      if (!picture) continue;
      if (picture->tree().node_count() >= few_nodes || run_.domain->wording().are_the_work) {
        return *picture;
      }
      if (!best || picture->tree().node_count() > best->tree().node_count()) best = picture;
    }
    if (best) return *best;
    const Tree* least = recorded(window_.focus ? std::nullopt : std::optional(1));
    return picture_of(*abridged(*least, window_, {row_lengths.back(), chains_.back()}, SIZE_MAX));
  }

 private:
  /// Doubles the depth while the tree fits, and then bisects.
  std::optional<TreePicture> deepest(std::size_t row) {
    const int whole = std::max(1, run_.source->size().depth);
    std::optional<TreePicture> best;
    int fits = 0;
    int too_deep = whole + 1;
    while (fits + 1 < too_deep) {
      const int depth = too_deep > whole ? static_cast<int>(std::clamp<long>(2L * fits, 1, whole))
                                         : fits + (too_deep - fits) / 2;
      if (auto picture = fitting(row, depth)) {
        best = std::move(picture);
        fits = depth;
      } else {
        too_deep = depth;
      }
    }
    return best;
  }

  std::optional<TreePicture> fitting(std::size_t row, std::optional<int> depth) {
    const Tree* tree = recorded(depth);
    if (tree == nullptr) return std::nullopt;
    std::size_t tried = 0;  // A shorter chain that leaves as many nodes changes nothing.
    for (const std::size_t chain : chains_) {
      std::optional<Tree> kept = abridged(*tree, window_, {row, chain}, most_nodes_);
      if (!kept || kept->node_count() == std::exchange(tried, kept->node_count())) continue;
      TreePicture picture = picture_of(std::move(*kept));
      if (room_.holds(picture.extent())) return picture;
    }
    return std::nullopt;
  }

  /// Null if it is hopelessly large.
  const Tree* recorded(std::optional<int> depth) {
    if (const auto known = trees_.find(depth); known != trees_.end()) return &known->second;
    Window window = window_;
    window.depth = depth;
    if (outline(*run_.source, window).nodes() > most_recorded_) return nullptr;
    return &trees_.emplace(depth, record(*run_.source, window)).first->second;
  }

  const Run& run_;
  const Window& window_;
  const TreeStyle& style_;
  Extent room_;
  std::span<const std::size_t> chains_;
  std::size_t most_nodes_;
  std::size_t most_recorded_;  ///< gaps can shorten a tree that is no larger than its source
  std::map<std::optional<int>, Tree> trees_;
};

/// Moves the levels of a squat tree apart, towards the shape of the room.
TreePicture stretched(const Run& run, TreePicture picture, const Extent& room) {
  const auto gaps = static_cast<double>(picture.layout().level_ends.size()) - 1;
  const auto [width, height] = picture.extent();
  if (gaps < 1 || !room.holds(picture.extent())) return picture;
  TreeStyle style = picture.style();
  const double spare = style.direction == Direction::down
                           ? width * room.height / room.width - height
                           : height * room.width / room.height - width;
  if (spare < gaps) return picture;
  style.level_gap = std::floor(std::min(style.level_gap + spare / gaps, widest_level_gap));
  return {run, picture.tree(), style};
}

}  // namespace

TreePicture fit_tree(const Run& run, const Window& window, const TreeStyle& style,
                     const Extent& room) {
  Fitter fitter(run, window, style, room);
  return stretched(
      run, window.depth ? fitter.picture_of(record(*run.source, window)) : fitter.best(), room);
}

}  // namespace unfold
