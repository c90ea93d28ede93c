#include "unfold/views/figure/theme.hpp"

#include <array>
#include <cmath>

#include "support/catch.hpp"

namespace unfold::test {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

/// Usual sight, and Machado, Oliveira and Fernandes's protanopia, deuteranopia and tritanopia.
constexpr std::array<Matrix, 4> sights = {{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
    {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
    {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
}};
/// From linear sRGB to XYZ, as shares of white's.
constexpr Matrix to_xyz = {{{0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}}};

Triple times(const Matrix& matrix, const Triple& value) {
  Triple product{};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) product[row] += matrix[row][column] * value[column];
    product[row] = std::clamp(product[row], 0.0, 1.0);
  }
  return product;
}

Triple linear(Colour colour) {
  const auto level = [&](int shift) {
    const double value = (colour.rgb >> shift & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return {level(16), level(8), level(0)};
}

/// In CIELAB, where about 2 can just be noticed.
double difference(Colour one, Colour other, const Matrix& sight) {
  const auto lab = [&](Colour colour) {
    const auto [x, y, z] = times(to_xyz, times(sight, linear(colour)));
    return Triple{116 * std::cbrt(y), 500 * (std::cbrt(x) - std::cbrt(y)),
                  200 * (std::cbrt(y) - std::cbrt(z))};
  };
  const Triple first = lab(one);
  const Triple second = lab(other);
  return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

double contrast(Colour one, Colour other) {
  const double ratio =
      (times(to_xyz, linear(one))[1] + 0.05) / (times(to_xyz, linear(other))[1] + 0.05);
  return std::max(ratio, 1 / ratio);
}

TEST_CASE("the disks' colours differ clearly under each kind of colour blindness") {
  for (const Theme& theme : themes()) {
    for (const Matrix& sight : sights) {
      for (std::size_t one = 0; one < theme.disks.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
          CAPTURE(theme.name, one, other);
          CHECK(difference(*theme.disks[one].paint.fill, *theme.disks[other].paint.fill, sight) >
                (theme.name == "print" ? 9 : 13));
        }
      }
    }
  }
}

TEST_CASE("all text has the contrast that WCAG asks for") {
  for (const Theme& theme : themes()) {
    std::vector<Look> looks = theme.disks;
    looks.insert(looks.end(),
                 {theme.call, theme.base, theme.gap, theme.repeat, theme.failed, theme.printed});
    for (const Look& look : looks) {
      CAPTURE(theme.name, look.name);
      CHECK(contrast(look.text, *look.paint.fill) >= 4.5);
    }
    CHECK(contrast(theme.muted, theme.panel) >= 4.5);
    CHECK(contrast(theme.accent, theme.background) >= 4.5);
  }
}

}  // namespace
}  // namespace unfold::test
