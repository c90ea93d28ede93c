// The canvases. Each writes to a Writer that must outlive it, and refuses a page that is too large
// for its format.
#pragma once

#include <functional>
#include <memory>

#include "unfold/core/format.hpp"
#include "unfold/core/writer.hpp"
#include "unfold/views/figure/canvas.hpp"

namespace unfold {

/// Each page is an `<svg>` element, which serves as a file and inside HTML. A node is a `<g>` with
/// its name as id, and the edge into it is a `<path>` with the id `to-NAME`.
std::unique_ptr<Canvas> svg_canvas(Writer& out);

/// Each page is a `tikzpicture`, for the caller to put between `begin_latex` and `end_latex`.
/// It needs no package but tikz.
std::unique_ptr<Canvas> tikz_canvas(Writer& out);

std::unique_ptr<Canvas> pdf_canvas(Writer& out);

/// Each page is a PNG file, with `scale` pixels to the point.
std::unique_ptr<Canvas> png_canvas(Writer& out, double scale);

/// A page's rows from the top down. A pixel is 0xRRGGBB in its low 24 bits.
struct Pixels {
  int width;
  int height;
  std::span<const std::uint32_t> values;
};

/// Hands each page to `take`, for as long as that call lasts. With no background, a page is white.
std::unique_ptr<Canvas> pixel_canvas(double scale, std::function<void(const Pixels&)> take);

/// Why a page is too large for a format, as "a PDF page ends at 14,400 points a side"; or nothing.
std::optional<std::string> size_objection(Format format, const Extent& extent, double scale);

/// A whole file of one page that `draw` fills: SVG, PDF, PNG at `scale`, or TikZ for `latex`.
void write_figure(Format format, const Page& page, double scale, Writer& out,
                  const std::function<void(Canvas&)>& draw);

}  // namespace unfold
