// Divides a slide or a screen between panels, by what each has to show.
#pragma once

#include <span>
#include <vector>

#include "unfold/views/figure/geometry.hpp"

namespace unfold {

/// The size of a panel's text when the panel has the room that it wants.
constexpr double full_text_size = 15;

struct Tile {
  enum class Role { state, stack, log, code, tree };

  Role role;
  Extent wants;
};

struct Tiling {
  std::vector<Box> boxes;  ///< for each tile
  double scale = 0;        ///< every box is at least this many times what its tile wants
};

/// Of a few arrangements in rows and columns, the one that lets the text be largest.
Tiling tiled(std::span<const Tile> tiles, const Box& room);

}  // namespace unfold
