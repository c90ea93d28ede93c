// Looks are attributes and not a style sheet: office programs read them, and CSS overrides them.
#include <array>

#include "unfold/core/direction.hpp"
#include "unfold/core/escape.hpp"
#include "unfold/views/figure/backends.hpp"
#include "unfold/views/figure/decimal.hpp"

namespace unfold {
namespace {

Writer& operator<<(Writer& out, Colour colour) {
  std::array<char, 7> text = {'#'};
  for (int digit = 1; digit <= 6; ++digit) {
    text[digit] = "0123456789abcdef"[colour.rgb >> (24 - 4 * digit) & 0xF];
  }
  return out << std::string_view(text.data(), text.size());
}

/// A large figure is millions of short writes, so the methods that make them are flattened.
class SvgCanvas : public Canvas {
 public:
  explicit SvgCanvas(Writer& out) : out_(out) {}

  void begin_page(const Page& page) override {
    const Decimal width{page.extent.width};
    const Decimal height{page.extent.height};
    out_ << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << width << R"(pt" height=")"
         << height << R"(pt" viewBox="0 0 )" << width << ' ' << height
         << R"(" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" font-size="12")"
         << R"( text-anchor="middle" fill="none">)" << '\n';
    if (!page.title.empty()) out_ << "<title>" << xml_text(page.title) << "</title>\n";
    if (page.background) {
      rectangle({0, 0, width.value, height.value}, {.fill = page.background}, 0);
    }
  }

  void end_page() override { out_ << "</svg>\n"; }

  void push(const Placement& placement) override {
    out_ << "<g transform=\"translate(" << Decimal{placement.origin.x} << ' '
         << Decimal{placement.origin.y} << ')';
    if (placement.scale != 1) out_.print(" scale({:.5g})", placement.scale);
    out_ << "\">\n";
  }

  void pop() override { out_ << "</g>\n"; }

  [[gnu::flatten]] void rectangle(const Box& box, const Paint& paint, double radius) override {
    out_ << "<rect";
    write_length(" x=\"", box.x);
    write_length(" y=\"", box.y);
    write_length(" width=\"", box.width);
    write_length(" height=\"", box.height);
    if (radius > 0) write_length(" rx=\"", std::min({radius, box.width / 2, box.height / 2}));
    write_paint(paint);
    end_element("/>");
  }

  void path(std::span<const Point> points, const Paint& paint) override {
    out_ << "<path";
    write_path(points, paint);
  }

  [[gnu::flatten]] void text(Point at, std::string_view text, const Lettering& lettering) override {
    const auto& [font, colour, anchor] = lettering;
    out_ << "<text";
    write_length(" x=\"", at.x);
    write_length(" y=\"", at.y + font.baseline());
    if (font.face == Face::mono) {
      out_ << R"( font-family="Menlo, 'DejaVu Sans Mono', 'Courier New', monospace")";
    }
    if (font.size != 12) write_length(" font-size=\"", font.size);
    if (font.bold) out_ << R"( font-weight="bold")";
    if (anchor == Anchor::start) out_ << R"( text-anchor="start")";
    if (anchor == Anchor::end) out_ << R"( text-anchor="end")";
    if (text.starts_with(' ') || text.contains("  ")) {
      out_ << R"( xml:space="preserve")";
    }
    out_ << " fill=\"" << colour << "\">" << xml_text(in_written_order(text));
    end_element("</text>");
  }

  [[gnu::flatten]] void node(std::string_view name, const Box& box, const Label& label,
                             const Look& look) override {
    out_ << "<g id=\"" << name << "\" class=\"" << look.name << "\">";
    in_node_ = true;
    Canvas::node(name, box, label, look);
    in_node_ = false;
    end_element("</g>");
  }

  [[gnu::flatten]] void edge(const Edge& edge, const Look& look) override {
    out_ << "<path id=\"to-" << edge.to << "\" class=\"" << look.name << '"';
    if (edge.bend == edge.start) return write_path(std::array{edge.start, edge.end}, look.paint);
    write_path(std::array{edge.start, edge.bend, edge.end}, look.paint);
  }

 private:
  void write_length(std::string_view opening, double length) {
    out_ << opening << Decimal{length} << '"';
  }

  void write_paint(const Paint& paint) {
    if (paint.fill) out_ << " fill=\"" << *paint.fill << '"';
    if (!paint.stroke) return;
    out_ << " stroke=\"" << *paint.stroke << '"';
    if (paint.width != 1) write_length(" stroke-width=\"", paint.width);
    if (paint.dashed) out_ << " stroke-dasharray=\"" << dash_length << ' ' << dash_gap << '"';
  }

  void write_path(std::span<const Point> points, const Paint& paint) {
    out_ << " d=\"";
    for (const Point& point : points) {
      out_ << (&point == points.data() ? 'M' : 'L') << Decimal{point.x} << ' ' << Decimal{point.y};
    }
    out_ << (paint.fill ? "Z\"" : "\"");
    write_paint(paint);
    end_element("/>");
  }

  void end_element(std::string_view closing) {
    out_ << closing << (in_node_ ? ' ' : '\n');  // A label's lines then read as one text.
  }

  Writer& out_;
  bool in_node_ = false;
};

}  // namespace

std::unique_ptr<Canvas> svg_canvas(Writer& out) { return std::make_unique<SvgCanvas>(out); }

}  // namespace unfold
