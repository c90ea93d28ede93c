#pragma once

#include "unfold/core/data.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold {

/// One array or grid, with room for every form that it takes.
class CellsPicture {
 public:
  /// A `small` one has only the cells, to go in a node of a tree.
  explicit CellsPicture(bool small) : small_(small) {}

  void make_room_for(const Cells& cells);
  Extent extent_of(const Cells& cells) const;
  double first_row_middle() const { return box_of({}, 0, 0).centre().y; }
  /// From (0, 0). The cells that differ from those `before` are marked.
  void draw(Canvas& canvas, const Theme& theme, const Cells& cells, const Cells* before) const;

 private:
  Font font() const { return {.size = small_ ? 10.0 : 14.0}; }
  double cell_height() const { return small_ ? 15 : 26; }
  Box box_of(const Cells& cells, std::size_t row, std::size_t column) const;
  void draw_cell(Canvas& canvas, const Theme& theme, const Cell& cell, const Box& box, bool in_grid,
                 bool has_changed) const;
  void draw_heads(Canvas& canvas, const Theme& theme, const Cells& cells) const;

  bool small_;
  double cell_width_ = 0;
  bool has_indexes_ = false;
  std::size_t pointer_lines_ = 0;  ///< under the cells
  double pointer_width_ = 0;       ///< beside a grid's rows
};

/// How a thing that has just changed is filled and outlined.
Paint changed_paint(const Theme& theme);

}  // namespace unfold
