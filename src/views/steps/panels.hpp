// The parts of a slide. Each is laid out once, for all the scenes, so that nothing jumps about.
// The storyboard and the theme must outlive them.
#pragma once

#include <functional>

#include "unfold/views/figure/theme.hpp"
#include "unfold/views/steps/storyboard.hpp"

namespace unfold {

using Panel = std::function<void(Canvas& canvas, int scene)>;

/// For the tree and code panels: a picture that marks no step.
constexpr int no_scene = -1;
/// A sentence that does not fit its line at this size is wrapped.
constexpr double least_sentence_size = 11.5;

/// The headline, at `size` points if it fits, with the counter and the sentence.
Panel narration_panel(const Storyboard& board, const Theme& theme, const Box& box, double size);
Panel pegs_panel(const Storyboard& board, const Theme& theme, const Box& box);
Panel pile_panel(const Pile& pile, const Theme& theme, const Box& box);
/// Scrolls, if the code is too long, only when it must to show the current line.
Panel code_panel(const Storyboard& board, const Theme& theme, const Box& box);
Panel tree_panel(const Storyboard& board, const Theme& theme, const Box& box);

/// Some lines of the code, counted from 1.
struct Excerpt {
  int first;
  int last;
  int columns = 0;  ///< of the longest
};

/// From the first traced function to the end of the last; or all the code, if that is not known.
Excerpt traced_part(const Storyboard& board);
double widest_told(const Storyboard& board, std::string Narration::*part, const Font& font);
/// Draws a panel's small title along the top of `box`.
void draw_title(Canvas& canvas, std::string_view title, const Theme& theme, const Box& box);
/// What is left of `box` under the title.
Box under_title(const Box& box);
/// `font`, made smaller but no smaller than `least`, so that text `widest` points wide in it fits.
Font shrunk(Font font, double widest, double room, double least);

}  // namespace unfold
