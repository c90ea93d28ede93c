#pragma once

#include "unfold/views/figure/tree_picture.hpp"
#include "unfold/views/text/levels.hpp"

namespace unfold {

/// A table of levels, each in line with its nodes: to the right of a tree that grows down, and
/// under one that grows to the right. It is drawn from the tree's own origin.
class LevelMargin {
 public:
  /// The picture must have whole levels.
  LevelMargin(const TreePicture& picture, const Levels& levels);

  /// Of the tree and the margin together.
  const Extent& extent() const { return extent_; }
  /// What it needs before the tree's origin, for its titles.
  Point overhang() const { return overhang_; }
  void draw(Canvas& canvas, const Theme& theme) const;

 private:
  void place_beside(const Extent& tree);
  void place_under(const Extent& tree);

  bool is_beside_;
  LevelRows rows_;
  std::vector<double> along_;    ///< where each row is, in the direction that the tree grows
  std::vector<double> across_;   ///< and each column, across it
  std::vector<double> leaders_;  ///< where the nodes of each level that is drawn end
  double rule_ = 0;              ///< before the totals
  Extent extent_;
  Point overhang_;
};

}  // namespace unfold
