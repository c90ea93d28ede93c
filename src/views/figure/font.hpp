// Text is measured by table, so a layout is the same whatever fonts a machine has.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unfold {

/// `sans` has the widths of Helvetica and Arial, and `mono` those of a typewriter.
enum class Face { sans, mono };

struct Font {
  double size = 12;
  Face face = Face::sans;
  bool bold = false;

  double line_height() const { return size * 1.2; }
  /// How far a line's baseline is below its middle.
  double baseline() const { return size * 0.35; }

  bool operator==(const Font&) const = default;
};

/// Of printable text: exact for ASCII, and otherwise an estimate to which PDF and PNG keep.
double text_width(std::string_view text, const Font& font);

/// The fewest lines no wider than `width`, broken at spaces, and inside a word only if it is too
/// wide alone. They are views of `text`; there is always at least one.
std::vector<std::string_view> wrapped(std::string_view text, const Font& font, double width);

/// The text, cut and ended with `…` if it is wider than `width`.
std::string shortened(std::string_view text, const Font& font, double width);

}  // namespace unfold
