#include "unfold/views/steps/tiling.hpp"

#include <array>
#include <string_view>

namespace unfold {
namespace {

constexpr double tile_gap = 14;

/// The best-looking first. Round brackets set things side by side, and square ones stack them. A
/// letter is all the tiles of a role, as in `role_letters`, and `p` all the stacks and logs.
constexpr auto tiling_plans = std::to_array<std::string_view>({
    "[(spc)t]",
    "[s(c)(p)t]",
    "[(c[so]k)t]",
    "[([s(p)]c)t]",
    "([co][(sk)t])",
    "([cs][(p)t])",
    "[(cp)(st)]",
    "([c(p)][st])",
    "([ck][sto])",
    "[s(c)(k)(o)t]",
    "[(sk)t(co)]",
    "[(sk)tco]",
    "[s(p)tc]",
    "[(so)ktc]",
    "[sktco]",
});
constexpr std::string_view role_letters = "skoct";
/// How much of the spare room each role takes, for its size.
constexpr std::array role_greed = {2.0, 1.0, 1.0, 1.0, 5.0};

/// One tile, or a row or a column of blocks.
struct TileBlock {
  double length(bool of_row) const { return of_row ? wants.width : wants.height; }

  void add(TileBlock part) {
    if (part.greed == 0) return;
    double& along = is_row ? wants.width : wants.height;
    double& across = is_row ? wants.height : wants.width;
    along += part.length(is_row) + (parts.empty() ? 0 : tile_gap);
    across = std::max(across, part.length(!is_row));
    greed = std::max(greed, part.greed);
    parts.push_back(std::move(part));
  }

  Extent wants;
  double greed = 0;
  std::size_t tile = 0;
  bool is_row = false;
  std::vector<TileBlock> parts;
};

/// Takes a plan's first group, from its opening bracket to its closing one.
TileBlock take_block(std::string_view& plan, std::span<const Tile> tiles) {
  TileBlock block{.is_row = plan.starts_with('(')};
  for (plan.remove_prefix(1); plan[0] != ')' && plan[0] != ']';) {
    if (plan[0] == '(' || plan[0] == '[') {
      block.add(take_block(plan, tiles));
      continue;
    }
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
      const auto role = static_cast<std::size_t>(tiles[tile].role);
      const char letter = role_letters[role];
      if (plan[0] == letter || (plan[0] == 'p' && (letter == 'k' || letter == 'o'))) {
        block.add({tiles[tile].wants, role_greed[role], tile});
      }
    }
    plan.remove_prefix(1);
  }
  plan.remove_prefix(1);
  return block;
}

void place_block(const TileBlock& block, Box box, Tiling& tiling) {
  if (block.parts.empty()) {
    tiling.boxes[block.tile] = box;
    return;
  }
  double& start = block.is_row ? box.x : box.y;
  double& length = block.is_row ? box.width : box.height;
  const double spare = length - block.length(block.is_row) * tiling.scale;
  double claims = 0;
  for (const TileBlock& part : block.parts) claims += part.length(block.is_row) * part.greed;
  for (const TileBlock& part : block.parts) {
    length = part.length(block.is_row) * (tiling.scale + spare * part.greed / claims);
    place_block(part, box, tiling);
    start += length + tile_gap * tiling.scale;
  }
}

}  // namespace

Tiling tiled(std::span<const Tile> tiles, const Box& room) {
  constexpr double worth_changing = 1.06;
  if (tiles.empty()) return {{}, 1};
  Tiling tiling{std::vector<Box>(tiles.size())};
  for (std::string_view plan : tiling_plans) {
    const TileBlock block = take_block(plan, tiles);
    const double scale = fitted(block.wants, room).scale;
    if (scale <= tiling.scale * worth_changing) continue;
    tiling.scale = scale;
    place_block(block, room, tiling);
  }
  return tiling;
}

}  // namespace unfold
