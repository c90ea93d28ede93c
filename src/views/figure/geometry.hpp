// Lengths are in points, 72 to the inch, and y grows downwards.
#pragma once

#include <algorithm>

namespace unfold {

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

struct Extent {
  double width = 0;
  double height = 0;

  bool holds(const Extent& other) const { return other.width <= width && other.height <= height; }
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  Extent extent() const { return {width, height}; }
  Box inset(double margin) const {
    return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
  }
};

/// Where a drawing goes: it is scaled, and then its (0, 0) is put at `origin`.
struct Placement {
  Point origin;
  double scale = 1;
};

/// Centres a drawing in `box`, as large as fits but enlarged at most `most` times.
inline Placement fitted(const Extent& drawing, const Box& box, double most = 1) {
  const double scale = std::min({most, box.width / drawing.width, box.height / drawing.height});
  const auto [x, y] = box.centre();
  return {{x - drawing.width * scale / 2, y - drawing.height * scale / 2}, scale};
}

/// 16:9, the size of a slide in PowerPoint.
constexpr Extent slide_extent{960, 540};
constexpr Extent a4_extent{595.28, 841.89};
constexpr Extent letter_extent{612, 792};

}  // namespace unfold
