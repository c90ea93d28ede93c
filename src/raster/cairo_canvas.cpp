#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <cairo-pdf.h>
#include <png.h>

#include "unfold/core/error.hpp"
#include "unfold/raster/cairo_rasteriser.hpp"
#include "unfold/raster/typesetter.hpp"
#include "unfold/views/figure/page_limits.hpp"

namespace unfold {
namespace {

void check(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) {
    fail("the picture cannot be drawn: {}", cairo_status_to_string(status));
  }
}

/// The shapes, for either kind of surface.
class CairoCanvas : public Canvas {
 public:
  void push(const Placement& placement) override {
    draw_waiting();
    cairo_save(cairo());
    cairo_translate(cairo(), placement.origin.x, placement.origin.y);
    cairo_scale(cairo(), placement.scale, placement.scale);
  }

  void pop() override {
    draw_waiting();
    cairo_restore(cairo());
  }

  void rectangle(const Box& box, const Paint& paint, double radius) override {
    draw_nodes();
    outline(box, radius);
    apply(paint);
  }

  void path(std::span<const Point> points, const Paint& paint) override {
    draw_nodes();
    for (const auto [x, y] : points) cairo_line_to(cairo(), x, y);
    if (paint.fill) cairo_close_path(cairo());
    apply(paint);
  }

  void text(Point at, std::string_view text, const Lettering& lettering) override {
    if (!nodes_.empty() || ink_ != lettering.colour) {
      draw_nodes();
      use(lettering.colour);
      ink_ = lettering.colour;
    }
    typesetter_.show(cairo(), at, text, lettering.font, lettering.anchor);
  }

  // Nodes and edges do not overlap, so those that look alike can wait and be one path, which is
  // quicker.
  void node(std::string_view /*name*/, const Box& box, const Label& label,
            const Look& look) override {
    nodes_.push_back({box, label, look});
  }

  void edge(const Edge& edge, const Look& look) override {
    if (look.paint != edge_paint_) draw_waiting();
    edge_paint_ = look.paint;
    edges_.push_back({edge.start, edge.bend, edge.end});
  }

 protected:
  void draw_waiting() {
    draw_nodes();
    if (edges_.empty()) return;
    for (const auto& points : std::exchange(edges_, {})) {
      cairo_new_sub_path(cairo());
      for (const auto [x, y] : points) cairo_line_to(cairo(), x, y);
    }
    apply(edge_paint_);
  }

  /// Takes the surface over.
  void draw_on(cairo_surface_t* surface) {
    cairo_.reset(cairo_create(surface));
    cairo_surface_destroy(surface);
    check(cairo_status(cairo()));
  }

  void flood(Colour colour) {
    use(colour);
    cairo_paint(cairo());
  }

  cairo_t* cairo() const { return cairo_.get(); }
  cairo_surface_t* surface() const { return cairo_get_target(cairo()); }

 private:
  struct Node {
    Box box;
    Label label;
    Look look;
  };

  void end_text() {
    typesetter_.flush(cairo());
    ink_.reset();
  }

  /// Draws, in this order, the waiting text, the waiting nodes' boxes, and their labels.
  void draw_nodes() {
    end_text();
    const std::vector<Node> nodes = std::exchange(nodes_, {});
    std::vector<Paint> paints;
    for (const Node& node : nodes) {
      if (!std::ranges::contains(paints, node.look.paint)) paints.push_back(node.look.paint);
    }
    for (const Paint& paint : paints) {
      for (const Node& node : nodes) {
        if (node.look.paint == paint) outline(node.box, node.look.radius);
      }
      apply(paint);
    }
    for (const auto& [box, label, look] : nodes) write_label(box, label, look.text);
    end_text();
  }

  void outline(const Box& box, double radius) {
    if (radius == 0) return cairo_rectangle(cairo(), box.x, box.y, box.width, box.height);
    radius = std::min({radius, box.width / 2, box.height / 2});
    const Box inner = box.inset(radius);
    double angle = 0;
    cairo_new_sub_path(cairo());
    for (const auto [x, y] : {Point{inner.right(), inner.bottom()}, Point{inner.x, inner.bottom()},
                              Point{inner.x, inner.y}, Point{inner.right(), inner.y}}) {
      cairo_arc(cairo(), x, y, radius, angle, angle + std::numbers::pi / 2);
      angle += std::numbers::pi / 2;
    }
    cairo_close_path(cairo());
  }

  void use(Colour colour) {
    const auto level = [&](int shift) { return (colour.rgb >> shift & 0xFF) / 255.0; };
    cairo_set_source_rgb(cairo(), level(16), level(8), level(0));
  }

  void apply(const Paint& paint) {
    if (paint.fill) {
      use(*paint.fill);
      cairo_fill_preserve(cairo());
    }
    if (paint.stroke) {
      constexpr std::array<double, 2> dashes = {dash_length, dash_gap};
      use(*paint.stroke);
      cairo_set_line_width(cairo(), paint.width);
      cairo_set_dash(cairo(), dashes.data(), paint.dashed ? 2 : 0, 0);
      cairo_stroke(cairo());
    }
    cairo_new_path(cairo());
  }

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_{nullptr, cairo_destroy};
  Typesetter typesetter_;
  std::optional<Colour> ink_;  ///< of the text that waits there
  std::vector<Node> nodes_;
  std::vector<std::array<Point, 3>> edges_;
  Paint edge_paint_;
};

/// Holds what cairo writes, as a failed write must not throw through it. It is a base class so that
/// it outlives the surface, which writes as it is destroyed.
struct Spool {
  static cairo_status_t append(void* spool, const unsigned char* bytes, unsigned int length) {
    static_cast<Spool*>(spool)->pending.append(reinterpret_cast<const char*>(bytes), length);
    return CAIRO_STATUS_SUCCESS;
  }

  std::string pending;
};

class PdfCanvas : private Spool, public CairoCanvas {
 public:
  explicit PdfCanvas(Writer& out) : out_(out) {
    draw_on(cairo_pdf_surface_create_for_stream(append, static_cast<Spool*>(this), 1, 1));
  }

  void begin_page(const Page& page) override {
    check_page(Format::pdf, page.extent, 1);
    cairo_pdf_surface_set_size(surface(), page.extent.width, page.extent.height);
    if (page.background) flood(*page.background);
    ++pages_;
    if (page.title.empty()) return;
    if (pages_ == 1) {
      cairo_pdf_surface_set_metadata(surface(), CAIRO_PDF_METADATA_TITLE, page.title.c_str());
    }
    cairo_pdf_surface_add_outline(surface(), CAIRO_PDF_OUTLINE_ROOT, page.title.c_str(),
                                  fmt::format("page={}", pages_).c_str(), {});
  }

  void end_page() override {
    draw_waiting();
    cairo_show_page(cairo());
    check(cairo_status(cairo()));
    out_ << std::exchange(pending, {});
  }

  void finish() override {
    cairo_surface_finish(surface());
    check(cairo_surface_status(surface()));
    out_ << pending;
  }

 private:
  Writer& out_;
  int pages_ = 0;
};

class PixelCanvas : public CairoCanvas {
 public:
  PixelCanvas(double scale, std::function<void(const Pixels&)> take)
      : scale_(scale), take_(std::move(take)) {}

  void begin_page(const Page& page) override {
    check_page(Format::png, page.extent, scale_);
    const auto pixels = [&](double points) {
      return std::max(1, static_cast<int>(std::lround(points * scale_)));
    };
    draw_on(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(page.extent.width),
                                       pixels(page.extent.height)));
    flood(page.background.value_or(Colour{0xFFFFFF}));
    cairo_scale(cairo(), scale_, scale_);
  }

  void end_page() override {
    draw_waiting();
    check(cairo_status(cairo()));
    cairo_surface_flush(surface());
    const int width = cairo_image_surface_get_width(surface());
    const int height = cairo_image_surface_get_height(surface());
    const auto* values = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface()));
    take_({width, height, {values, static_cast<std::size_t>(width) * height}});
  }

 private:
  double scale_;
  std::function<void(const Pixels&)> take_;
};

// Cairo's own PNG writer tries every filter on every row, which takes longer than the drawing.
void write_png(const Pixels& pixels, Writer& out) {
  std::vector<unsigned char> rgb(3 * pixels.values.size());
  auto next = rgb.begin();
  for (const std::uint32_t value : pixels.values) {
    for (const int shift : {16, 8, 0}) *next++ = static_cast<unsigned char>(value >> shift);
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(pixels.width),
                  .height = static_cast<png_uint_32>(pixels.height),
                  .format = PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  const auto bytes = std::make_unique_for_overwrite<char[]>(size);
  if (png_image_write_to_memory(&image, bytes.get(), &size, 0, rgb.data(), 0, nullptr) == 0) {
    fail("the picture cannot be written: {}", image.message);
  }
  out << std::string_view(bytes.get(), size);
}

}  // namespace

std::unique_ptr<Canvas> CairoRasteriser::pdf_canvas(Writer& out) const {
  return std::make_unique<PdfCanvas>(out);
}

std::unique_ptr<Canvas> pixel_canvas(double scale, std::function<void(const Pixels&)> take) {
  return std::make_unique<PixelCanvas>(scale, std::move(take));
}

std::unique_ptr<Canvas> CairoRasteriser::png_canvas(Writer& out, double scale) const {
  return pixel_canvas(scale, [&out](const Pixels& pixels) { write_png(pixels, out); });
}

}  // namespace unfold
