#include "unfold/views/figure/backends.hpp"

#include <cmath>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/figure/page_limits.hpp"
#include "unfold/views/text/latex.hpp"

namespace unfold {
namespace {

constexpr int longest_page = 14'400;   // PDF readers stop here, and TeX soon after.
constexpr int longest_image = 32'767;  // Cairo stops here.
constexpr int most_megapixels = 100;

std::string sides(double width, double height) {
  return grouped(std::llround(width)) + " by " + grouped(std::llround(height));
}

std::unique_ptr<Canvas> canvas_for(const Rasteriser& rasteriser, Format format, double scale,
                                   Writer& out) {
  switch (format) {
    case Format::pdf: return rasteriser.pdf_canvas(out);
    case Format::png: return rasteriser.png_canvas(out, scale);
    case Format::latex: return tikz_canvas(out);
    default: return svg_canvas(out);
  }
}

}  // namespace

std::optional<std::string> size_objection(Format format, const Extent& extent, double scale) {
  const auto [width, height] = extent;
  if (format == Format::png || format == Format::gif) {
    if (std::max(width, height) * scale <= longest_image &&
        width * scale * height * scale <= most_megapixels * 1e6) {
      return std::nullopt;
    }
    return fmt::format(
        "the picture is {} pixels, and an image ends at {} a side or {} million in all",
        sides(width * scale, height * scale), grouped(longest_image), most_megapixels);
  }
  if (format == Format::svg || std::max(width, height) <= longest_page) return std::nullopt;
  return fmt::format("the picture is {} points, and a {} page ends at {} a side",
                     sides(width, height), format == Format::pdf ? "PDF" : "LaTeX",
                     grouped(longest_page));
}

void check_page(Format format, const Extent& extent, double scale) {
  if (const auto objection = size_objection(format, extent, scale)) fail("{}", *objection);
}

void write_figure(const Rasteriser& rasteriser, Format format, const Page& page, double scale,
                  Writer& out, const std::function<void(Canvas&)>& draw) {
  if (format == Format::latex) begin_latex_figure(out);
  const auto canvas = canvas_for(rasteriser, format, scale, out);
  canvas->begin_page(page);
  draw(*canvas);
  canvas->end_page();
  canvas->finish();
  if (format == Format::latex) end_latex_figure(out);
}

}  // namespace unfold
