#pragma once

#include <functional>
#include <memory>
#include <span>

#include "unfold/core/writer.hpp"
#include "unfold/views/figure/canvas.hpp"

namespace unfold {

/// The formats that need real fonts, which only a host has. A scale is in pixels to the point.
class Rasteriser {
 public:
  virtual ~Rasteriser() = default;

  virtual std::unique_ptr<Canvas> pdf_canvas(Writer& out) const = 0;
  /// Each page is a PNG file.
  virtual std::unique_ptr<Canvas> png_canvas(Writer& out, double scale) const = 0;
  /// An animation that loops, with a page for each duration. `draw` makes a whole page.
  virtual void write_gif(std::span<const int> milliseconds, double scale, Writer& out,
                         const std::function<void(Canvas&, int page)>& draw) const = 0;
};

}  // namespace unfold
