#include "unfold/views/steps/panels.hpp"

namespace unfold {

std::vector<Panel> panels_of(const Storyboard& board, const Theme& theme) {
  std::vector<Panel> panels;
  const auto add = [&](Panel panel, std::string name) {
    panel.name = std::move(name);
    panels.push_back(std::move(panel));
  };
  if (auto state = state_panel(board, theme)) add(std::move(*state), "state");
  for (int place = 0; const Pile& pile : board.piles) {
    const double beside_tree = pile.kind == Pile::Kind::log ? 120 : 180;
    add(pile_panel(pile, theme, board.tree ? beside_tree : 240), "pile-" + std::to_string(place++));
  }
  for (int place = 0; const MarkedCode& code : board.codes) {
    add(code_panel(code, theme), "code-" + std::to_string(place++));
  }
  if (board.tree) add(tree_panel(board, theme), "tree");
  return panels;
}

Tiling tiled(const std::vector<Panel>& panels, const Box& room) {
  std::vector<Tile> tiles;
  for (const Panel& panel : panels) {
    Tile& tile = tiles.emplace_back(panel.tile);
    tile.wants.width = std::min(tile.wants.width, room.width);  // What is wider wraps or shrinks.
  }
  return tiled(tiles, room);
}

void draw_title(Canvas& canvas, std::string_view title, const Theme& theme, const Box& box) {
  const Font font = shrunk(panel_title_font, text_width(title, panel_title_font), box.width, 8);
  canvas.text({box.x, box.y + panel_title_font.line_height() / 2},
              shortened(title, font, box.width), {font, theme.muted});
}

Box under_title(const Box& box) {
  return {box.x, box.y + panel_title_height, box.width, box.height - panel_title_height};
}

Font shrunk(Font font, double widest, double room, double least) {
  // A little to spare, so that rounding never cuts the widest text short.
  if (widest > room) font.size = std::max(least, font.size * room / widest - 0.01);
  return font;
}

std::vector<std::string> wrapped_within(std::string_view text, const Font& font, double width,
                                        int most) {
  std::vector<std::string> lines;
  for (const std::string_view line : wrapped(text, font, width)) {
    if (std::ssize(lines) + 1 >= most) {
      lines.push_back(shortened(text.substr(line.data() - text.data()), font, width));
      break;
    }
    lines.emplace_back(line);
  }
  return lines;
}

}  // namespace unfold
