// The canvases. Each writes to a Writer that must outlive it, and refuses a page that is too large
// for its format.
#pragma once

#include <functional>
#include <memory>

#include "unfold/core/format.hpp"
#include "unfold/core/writer.hpp"
#include "unfold/views/figure/rasteriser.hpp"

namespace unfold {

/// Each page is an `<svg>` element, which serves as a file and inside HTML. A node is a `<g>` with
/// its name as id, and the edge into it is a `<path>` with the id `to-NAME`.
std::unique_ptr<Canvas> svg_canvas(Writer& out);

/// Each page is a `tikzpicture`, for the caller to put between `begin_latex` and `end_latex`.
/// It needs no package but tikz.
std::unique_ptr<Canvas> tikz_canvas(Writer& out);

/// Why a page is too large for a format, as "a PDF page ends at 14,400 points a side"; or nothing.
std::optional<std::string> size_objection(Format format, const Extent& extent, double scale);

/// A whole file of one page that `draw` fills: SVG, PDF, PNG at `scale`, or TikZ for `latex`.
void write_figure(const Rasteriser& rasteriser, Format format, const Page& page, double scale,
                  Writer& out, const std::function<void(Canvas&)>& draw);

}  // namespace unfold
