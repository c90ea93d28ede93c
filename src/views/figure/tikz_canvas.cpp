#include <algorithm>
#include <map>
#include <set>

#include "unfold/views/figure/backends.hpp"
#include "unfold/views/figure/decimal.hpp"
#include "unfold/views/figure/page_limits.hpp"
#include "unfold/views/text/formula.hpp"
#include "unfold/views/text/latex.hpp"

namespace unfold {
namespace {

Writer& operator<<(Writer& out, Point point) {
  return out << '(' << Decimal{point.x} << ',' << Decimal{point.y} << ')';
}

std::string font_commands(const Font& font) {
  // TeX's bold sans is wider than the Helvetica for which boxes are made.
  const double size = font.bold && font.face == Face::sans ? font.size * 0.92 : font.size;
  return fmt::format(R"(\fontsize{{{:.3g}}}{{{:.3g}}}\{}family\{}series)", size, font.line_height(),
                     font.face == Face::mono ? "tt" : "sf", font.bold ? "bf" : "md");
}

/// TeX would drop a space at the start.
std::string tikz_text(std::string_view text) {
  return (text.starts_with(' ') ? "\\mbox{}" : "") + latex_text(text);
}

/// A page's drawing is held back, so that the colours and styles that it uses come first.
class TikzCanvas : public Canvas {
 public:
  explicit TikzCanvas(Writer& out) : out_(out) {}

  void begin_page(const Page& page) override {
    check_page(Format::latex, page.extent, 1);
    const Point corner{page.extent.width, page.extent.height};
    body_ << "\\useasboundingbox (0,0) rectangle " << corner << ";\n";
    if (page.background) rectangle({0, 0, corner.x, corner.y}, {.fill = page.background}, 0);
  }

  void end_page() override {
    out_ << "\\begin{tikzpicture}[x=1bp, y=-1bp, inner sep=0, outer sep=0]\n"
         << "\\frenchspacing\n";
    for (const std::uint32_t rgb : colours_) {
      out_.print("\\definecolor{{c{0:06X}}}{{HTML}}{{{0:06X}}}\n", rgb);
    }
    for (const auto& [name, variants] : styles_) {
      for (const Style& style : variants) {
        out_.print("\\tikzset{{{}/.style={{{}}}}}\n", style.name, style.options);
      }
    }
    body_.flush();
    out_ << drawing_ << "\\end{tikzpicture}%\n";
    drawing_.clear();
    colours_.clear();
    styles_.clear();
  }

  void push(const Placement& placement) override {
    scales_.push_back(scales_.back() * placement.scale);
    body_ << "\\begin{scope}[shift={" << placement.origin << '}';
    if (placement.scale != 1) body_.print(", scale={:.5f}, transform shape", placement.scale);
    body_ << "]\n";
  }

  void pop() override {
    scales_.pop_back();
    body_ << "\\end{scope}\n";
  }

  void rectangle(const Box& box, const Paint& paint, double radius) override {
    body_ << "\\path[" << paint_options(paint) << corner_option(box, radius) << "] "
          << Point{box.x, box.y} << " rectangle " << Point{box.right(), box.bottom()} << ";\n";
  }

  void path(std::span<const Point> points, const Paint& paint) override {
    body_ << "\\path[" << paint_options(paint) << ']';
    for (const Point& point : points) body_ << (&point == points.data() ? " " : " -- ") << point;
    body_ << (paint.fill ? " -- cycle;\n" : ";\n");
  }

  void text(Point at, std::string_view text, const Lettering& lettering) override {
    write_text(at, tikz_text(text), lettering);
  }

  void formula(Point at, std::string_view formula, const Lettering& lettering) override {
    write_text(at, latex_formula(formula), lettering);
  }

  void node(std::string_view name, const Box& box, const Label& label, const Look& look) override {
    const Font font = label.lines.empty() ? Font{} : label.lines.back().font;
    const std::string options =
        fmt::format("{}{}, align=center, text={}, font={}", paint_options(look.paint),
                    corner_option(box, look.radius), colour_name(look.text), font_commands(font));
    body_ << "\\node[" << style_for(look, options) << ", minimum width=" << Decimal{box.width}
          << "bp, minimum height=" << Decimal{box.height} << "bp";
    if (label.below.height > 0) body_ << ", text depth=" << Decimal{label.below.height} << "bp";
    body_ << "] (" << name << ") at " << box.centre() << " {";
    for (const LabelLine& line : label.lines) {
      if (&line != label.lines.data()) body_ << "\\\\";
      if (line.font != font) body_ << '{' << font_commands(line.font) << ' ';
      body_ << "\\strut " << tikz_text(line.text) << (line.font != font ? "}" : "");
    }
    body_ << "};\n";
  }

  void edge(const Edge& edge, const Look& look) override {
    body_ << "\\path[" << style_for(look, paint_options(look.paint)) << "] (" << edge.from
          << (edge.sideways ? ".east)" : ".south)");
    if (edge.bend != edge.start) {
      body_ << " -- ++" << Point{edge.bend.x - edge.start.x, edge.bend.y - edge.start.y};
    }
    body_ << " -- (" << edge.to << (edge.sideways ? ".west);\n" : ".north);\n");
  }

 private:
  struct Style {
    std::string name;
    std::string options;
  };

  void write_text(Point at, std::string_view latex, const Lettering& lettering) {
    const auto& [font, colour, anchor] = lettering;
    const char* side = anchor == Anchor::start ? " west" : anchor == Anchor::end ? " east" : "";
    body_.print("\\node[anchor=base{}, text={}, font={}] at ", side, colour_name(colour),
                font_commands(font));
    body_ << Point{at.x, at.y + font.baseline()} << " {" << latex << "};\n";
  }

  std::string colour_name(Colour colour) {
    colours_.insert(colour.rgb);
    return fmt::format("c{:06X}", colour.rgb);
  }

  // TikZ scales neither strokes nor corners with a scope, so these two do.
  std::string paint_options(const Paint& paint) {
    std::string options = "fill=" + (paint.fill ? colour_name(*paint.fill) : "none");
    if (!paint.stroke) return options;
    const double scale = scales_.back();
    options += fmt::format(", draw={}, line width={:.2f}bp", colour_name(*paint.stroke),
                           paint.width * scale);
    if (!paint.dashed) return options;
    return options + fmt::format(", dash pattern=on {:.2f}bp off {:.2f}bp", dash_length * scale,
                                 dash_gap * scale);
  }

  std::string corner_option(const Box& box, double radius) const {
    radius = std::min({radius, box.width / 2, box.height / 2}) * scales_.back();
    return radius > 0 ? fmt::format(", rounded corners={:.2f}bp", radius) : "";
  }

  /// The look's name, or `NAME 2` and so on if that style has other options.
  std::string style_for(const Look& look, const std::string& options) {
    std::vector<Style>& variants = styles_[look.name];
    const auto known = std::ranges::find(variants, options, &Style::options);
    if (known != variants.end()) return known->name;
    const std::string suffix = variants.empty() ? "" : fmt::format(" {}", variants.size() + 1);
    variants.push_back({look.name + suffix, options});
    return variants.back().name;
  }

  Writer& out_;
  std::string drawing_;
  Writer body_{drawing_};
  std::set<std::uint32_t> colours_;
  std::map<std::string, std::vector<Style>> styles_;
  std::vector<double> scales_{1};
};

}  // namespace

std::unique_ptr<Canvas> tikz_canvas(Writer& out) { return std::make_unique<TikzCanvas>(out); }

}  // namespace unfold
