#pragma once

#include "unfold/views/figure/rasteriser.hpp"

namespace unfold {

class CairoRasteriser : public Rasteriser {
 public:
  std::unique_ptr<Canvas> pdf_canvas(Writer& out) const override;
  std::unique_ptr<Canvas> png_canvas(Writer& out, double scale) const override;
  void write_gif(std::span<const int> milliseconds, double scale, Writer& out,
                 const std::function<void(Canvas&, int page)>& draw) const override;
};

/// A page's rows from the top down. A pixel is 0xRRGGBB in its low 24 bits.
struct Pixels {
  int width;
  int height;
  std::span<const std::uint32_t> values;
};

/// Hands each page to `take`, for as long as that call lasts. With no background, a page is white.
std::unique_ptr<Canvas> pixel_canvas(double scale, std::function<void(const Pixels&)> take);

}  // namespace unfold
