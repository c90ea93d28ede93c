#include "unfold/views/steps/tiling.hpp"

#include <random>

#include "support/shell.hpp"

namespace unfold::test {

TEST_CASE("Tiles stay in the room, do not overlap, and get their share of what they want") {
  std::mt19937 random(1);
  const auto length = [&](int least) { return static_cast<double>(least + random() % 700); };
  for (int round = 0; round < 300; ++round) {
    std::vector<Tile> tiles(1 + random() % 7);
    for (Tile& tile : tiles)
      tile = {static_cast<Tile::Role>(random() % 5), {length(50), length(50)}};
    const Box room{10, 20, length(300), length(300)};
    const Tiling tiling = tiled(tiles, room);
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
      const Box box = tiling.boxes[tile].inset(0.01);
      REQUIRE((box.x > room.x && box.right() < room.right()));
      REQUIRE((box.y > room.y && box.bottom() < room.bottom()));
      REQUIRE(fitted(tiles[tile].wants, box).scale > tiling.scale * 0.99);
      for (const Box& other : std::span(tiling.boxes).first(tile)) {
        REQUIRE((other.right() < box.x || box.right() < other.x || other.bottom() < box.y ||
                 box.bottom() < other.y));
      }
    }
  }
}

}  // namespace unfold::test
