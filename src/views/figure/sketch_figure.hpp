#pragma once

#include "unfold/core/sketch.hpp"
#include "unfold/views/figure/layout.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold {

/// The textbook's figure, as a page of its own: the height on the left, and the sums on the right.
class SketchFigure {
 public:
  explicit SketchFigure(TreeSketch sketch);

  const Extent& extent() const { return extent_; }
  void draw(Canvas& canvas, const Theme& theme) const;

 private:
  void draw_levels(Canvas& canvas, const Theme& theme) const;
  void draw_leaves(Canvas& canvas, const Theme& theme) const;
  void draw_height(Canvas& canvas, const Theme& theme) const;
  void draw_sums(Canvas& canvas, const Theme& theme) const;
  double level_y(std::size_t level) const;

  TreeSketch sketch_;
  std::vector<std::string> notes_;
  std::vector<Box> boxes_;  ///< of the nodes
  Box tree_;                ///< down to the middle of the leaves
  double sums_right_ = 0;
  Extent extent_;
};

}  // namespace unfold
