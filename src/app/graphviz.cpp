#include "unfold/app/graphviz.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "unfold/core/error.hpp"
#include "unfold/views/figure/backends.hpp"

namespace unfold::app {
namespace {

/// The format without the renderer that may follow it, as in `png:cairo`.
std::string_view family_of(std::string_view format) { return format.substr(0, format.find(':')); }

/// Reads `bb="0,0,WIDTH,HEIGHT"`, and adds the padding that our graphs ask for.
Extent extent_of(const std::string& laid_out) {
  constexpr std::string_view opening = "bb=\"0,0,";
  constexpr double padding = 2 * 0.2 * 72;
  const std::size_t start = laid_out.find(opening);
  if (start == std::string::npos) fail("Graphviz's dot gave a layout without its size");
  char* end = nullptr;
  const double width = std::strtod(&laid_out[start + opening.size()], &end);
  return {width + padding, (*end == ',' ? std::strtod(end + 1, nullptr) : 0) + padding};
}

}  // namespace

bool is_graphviz_image(std::string_view format) {
  constexpr std::array<std::string_view, 13> images = {
      "bmp", "gd", "gd2", "gif", "ico", "jpe", "jpeg", "jpg", "png", "tif", "tiff", "wbmp", "webp"};
  return std::ranges::contains(images, family_of(format));
}

std::string render_with_graphviz(Host& host, std::string_view graph, const std::string& format,
                                 double scale, std::string_view remedy) {
  const bool image = is_graphviz_image(format);
  if (!image && family_of(format) != "pdf") return host.run_graphviz({graph, format});

  // Left to itself, dot shrinks a picture that is too large to a smear, and reports success.
  const std::string laid_out = host.run_graphviz({graph, "dot"});
  const Format kind = image ? Format::png : Format::pdf;
  if (const auto objection = size_objection(kind, extent_of(laid_out), scale)) {
    fail("{}; {}", *objection, remedy);
  }
  GraphvizRequest drawing{.graph = laid_out, .format = format, .is_laid_out = true};
  if (image) drawing.pixels_an_inch = 72 * scale;
  return host.run_graphviz(drawing);
}

}  // namespace unfold::app
