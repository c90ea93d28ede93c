#include "unfold/views/figure/canvas.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "unfold/views/text/formula.hpp"

namespace unfold {

std::string Colour::hex() const { return fmt::format("#{:06x}", rgb); }

Colour mixed(Colour from, Colour to, double share) {
  Colour mixture;
  for (const int shift : {0, 8, 16}) {
    const double level = std::lerp(from.rgb >> shift & 0xFF, to.rgb >> shift & 0xFF, share);
    mixture.rgb |= static_cast<std::uint32_t>(std::lround(level)) << shift;
  }
  return mixture;
}

double Label::text_height() const {
  double height = 0;
  for (const LabelLine& line : lines) height += line.font.line_height();
  return height;
}

void Canvas::node(std::string_view /*name*/, const Box& box, const Label& label, const Look& look) {
  rectangle(box, look.paint, look.radius);
  write_label(box, label, look.text);
}

void Canvas::write_label(const Box& box, const Label& label, Colour colour) {
  double top = label.top_in(box);
  for (const auto& [words, font, is_ending] : label.lines) {
    text({box.centre().x, top + font.line_height() / 2}, words, {font, colour, Anchor::middle});
    top += font.line_height();
  }
}

void Canvas::edge(const Edge& edge, const Look& look) {
  path(std::array{edge.start, edge.bend, edge.end}, look.paint);
}

double formula_width(std::string_view formula, const Font& font) {
  double width = 0;
  for (const FormulaRun& run : runs_of(formula)) width += run.scale * text_width(run.text, font);
  return width;
}

void Canvas::formula(Point at, std::string_view formula, const Lettering& lettering) {
  const auto& [font, colour, anchor] = lettering;
  at.x -= formula_width(formula, font) * static_cast<int>(anchor) / 2;
  for (const auto& [words, scale, rise] : runs_of(formula)) {
    const Font smaller{font.size * scale, font.face, font.bold};
    text({at.x, at.y + font.baseline() - smaller.baseline() - rise * font.size}, words,
         {smaller, colour});
    at.x += text_width(words, smaller);
  }
}

void Canvas::line(Point from, Point to, const Paint& paint) { path(std::array{from, to}, paint); }

}  // namespace unfold
