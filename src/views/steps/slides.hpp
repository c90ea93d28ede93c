#pragma once

#include "unfold/core/format.hpp"
#include "unfold/core/writer.hpp"
#include "unfold/views/figure/rasteriser.hpp"
#include "unfold/views/figure/theme.hpp"
#include "unfold/views/steps/storyboard.hpp"

namespace unfold {

/// Pages of one size, laid out once. The storyboard and the theme must outlive it.
struct Deck {
  Extent extent;
  int pages;
  /// Draws a whole page, from `begin_page` to `end_page`.
  std::function<void(Canvas& canvas, int page)> draw;
};

/// A 16:9 slide for each scene.
Deck slides_of(const Storyboard& board, const Theme& theme);
/// The tree and the code once, and then the scenes in a grid.
Deck handout_of(const Storyboard& board, const Theme& theme, const Extent& paper);

void write_pdf(const Rasteriser& rasteriser, const Deck& deck, Writer& out);
/// Beamer frames for slides, or an article's pages for a handout.
void write_latex(const Deck& deck, Writer& out);
/// An animation that loops, and rests a little longer on its last page.
void write_gif(const Rasteriser& rasteriser, const Deck& deck, double scale,
               int milliseconds_a_page, Writer& out);
/// One page as SVG, or as PNG with `scale` pixels to the point.
void write_frame(const Rasteriser& rasteriser, const Deck& deck, int page, Format format,
                 double scale, Writer& out);

}  // namespace unfold
