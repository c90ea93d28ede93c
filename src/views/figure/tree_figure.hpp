#pragma once

#include "unfold/views/figure/level_margin.hpp"

namespace unfold {

/// A call tree as a page of its own, with a margin and the stack at the window's focus highlighted.
/// Unless the window has a depth, it is folded until it can be read on a slide or an upright page.
class TreeFigure {
 public:
  TreeFigure(const Run& run, const Window& window, TreeStyle style,
             const std::optional<Levels>& levels = {});

  const TreePicture& picture() const { return picture_; }
  Extent extent() const;
  void draw(Canvas& canvas, const Theme& theme) const;

 private:
  /// Of the tree and its levels.
  Box body() const;

  TreePicture picture_;
  std::optional<LevelMargin> levels_;
  std::optional<Count> focus_;
  bool shows_findings_ = false;
  std::vector<std::string> caption_;  ///< in lines
};

}  // namespace unfold
