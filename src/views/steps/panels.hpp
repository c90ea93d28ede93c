// The parts of a slide. Each is laid out once, for all the scenes, so that nothing jumps about.
// The storyboard and the theme must outlive them.
#pragma once

#include <functional>

#include "unfold/views/figure/theme.hpp"
#include "unfold/views/steps/storyboard.hpp"
#include "unfold/views/steps/tiling.hpp"

namespace unfold {

using Drawing = std::function<void(Canvas& canvas, int scene)>;

/// For the tree and the code: a drawing that marks no step.
constexpr int no_scene = -1;

struct Panel {
  Tile tile;
  std::function<Drawing(const Box& box)> fill;
  std::string name;  ///< its id in the player
};

/// Those of the state, the piles, the code and the tree that the storyboard has.
std::vector<Panel> panels_of(const Storyboard& board, const Theme& theme);
Tiling tiled(const std::vector<Panel>& panels, const Box& room);

std::optional<Panel> state_panel(const Storyboard& board, const Theme& theme);
/// The state in a few words, for a screen reader.
std::string state_in_words(const Storyboard& board, int scene);
/// It asks for no more than `most_height`, and a pile that is taller loses rows.
Panel pile_panel(const Pile& pile, const Theme& theme, double most_height);
/// Scrolls, if the code is too long, only when it must to show the current line.
Panel code_panel(const MarkedCode& code, const Theme& theme);
Panel tree_panel(const Storyboard& board, const Theme& theme);

/// The headline, at `size` points if it fits, with the counter and the sentence. It takes the room
/// that it needs from the top of `rest`.
Drawing narration_drawing(const Storyboard& board, const Theme& theme, double size, Box& rest);

constexpr Font panel_title_font{11, Face::sans, true};
constexpr double panel_title_height = 18;
/// Text that would be smaller than this is wrapped instead.
constexpr double least_text_size = 9.5;

/// Draws a panel's small title along the top of `box`.
void draw_title(Canvas& canvas, std::string_view title, const Theme& theme, const Box& box);
/// What is left of `box` under the title.
Box under_title(const Box& box);
/// `font`, made smaller but no smaller than `least`, so that text `widest` points wide in it fits.
Font shrunk(Font font, double widest, double room, double least);
/// `wrapped`, but past `most` lines the last is cut short.
std::vector<std::string> wrapped_within(std::string_view text, const Font& font, double width,
                                        int most);

}  // namespace unfold
