// A figure is drawn once, onto a Canvas, whatever its format. See backends.hpp for the formats.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "unfold/views/figure/font.hpp"
#include "unfold/views/figure/geometry.hpp"

namespace unfold {

struct Colour {
  std::uint32_t rgb = 0;  ///< 0xRRGGBB

  /// `#rrggbb`
  std::string hex() const;
  bool operator==(const Colour&) const = default;
};

/// From `from` at 0 to `to` at 1.
Colour mixed(Colour from, Colour to, double share);

constexpr int dash_length = 4;
constexpr int dash_gap = 3;

struct Paint {
  std::optional<Colour> fill;
  std::optional<Colour> stroke;
  double width = 1;  ///< of the stroke
  bool dashed = false;

  bool operator==(const Paint&) const = default;
};

enum class Anchor { start, middle, end };

struct Lettering {
  Font font;
  Colour colour;
  Anchor anchor = Anchor::start;
};

/// How a kind of node or edge is drawn.
struct Look {
  std::string name;  ///< of its SVG class and TikZ style: ASCII letters, digits and hyphens
  Paint paint;
  Colour text;
  double radius = 0;  ///< of a node's corners

  bool operator==(const Look&) const = default;
};

struct LabelLine {
  std::string text;
  Font font;
  bool is_ending = false;  ///< it tells a call's result, which a slide may hold back
};

/// What is in a node: centred lines of printable text.
struct Label {
  std::vector<LabelLine> lines;
  Extent least;  ///< the node is no smaller than this, as a blank must leave room to write
  Extent below;  ///< room kept free under the lines

  double text_height() const;
  /// Where the lines start in a node's box.
  double top_in(const Box& box) const {
    return box.y + (box.height - below.height - text_height()) / 2;
  }
};

/// A line between two named nodes that have been drawn, from the middle of a side of each.
struct Edge {
  std::string from;
  std::string to;
  Point start;
  Point
      bend;  ///< it leaves `start` squarely, and turns here; the same as `start` if it is straight
  Point end;
  bool sideways = false;  ///< from a right side to a left one, and not from a bottom to a top
};

struct Page {
  Extent extent;
  std::optional<Colour> background;
  std::string title;  ///< printable; for screen readers and a PDF's bookmarks
};

double formula_width(std::string_view formula, const Font& font);

class Canvas {
 public:
  virtual ~Canvas() = default;

  /// All drawing is between these two.
  virtual void begin_page(const Page& page) = 0;
  virtual void end_page() = 0;
  /// Comes after the last page.
  virtual void finish() {}

  /// Places all that is drawn until the matching `pop`.
  virtual void push(const Placement& placement) = 0;
  virtual void pop() = 0;

  /// A radius of half the side makes a circle.
  virtual void rectangle(const Box& box, const Paint& paint, double radius) = 0;
  /// Straight lines through the points, closed if the paint has a fill.
  virtual void path(std::span<const Point> points, const Paint& paint) = 0;
  /// One line of printable text, spaces kept. `at.y` is the line's middle, not its baseline.
  virtual void text(Point at, std::string_view text, const Lettering& lettering) = 0;

  /// These two are made of the shapes above, but keep their names where the format has names.
  /// Nodes must not overlap.
  virtual void node(std::string_view name, const Box& box, const Label& label, const Look& look);
  virtual void edge(const Edge& edge, const Look& look);
  /// As `text`, with raised and lowered parts: see views/text/formula.hpp.
  virtual void formula(Point at, std::string_view formula, const Lettering& lettering);

  void line(Point from, Point to, const Paint& paint);

 protected:
  void write_label(const Box& box, const Label& label, Colour colour);
};

}  // namespace unfold
