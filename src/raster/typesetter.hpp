#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

#include <pango/pangocairo.h>

#include "unfold/views/figure/canvas.hpp"

namespace unfold {

/// Sets text with cairo. What needs shaping or another font goes through Pango, once a string.
class Typesetter {
 public:
  /// In cairo's current colour. Text that is wider than `text_width` says is narrowed to that.
  void show(cairo_t* cairo, Point at, std::string_view text, const Font& font, Anchor anchor);
  /// Lines in one font wait to be set together. This must come before any other use of `cairo`.
  void flush(cairo_t* cairo);

 private:
  struct Type {
    int file = 0;
    double across = 0;  ///< the scale from the size at which text is measured
    double down = 0;

    bool operator==(const Type&) const = default;
  };
  struct Release {
    void operator()(void* object) const { g_object_unref(object); }
  };
  template <typename Object>
  using Owned = std::unique_ptr<Object, Release>;

  PangoLayoutLine* shaped(std::string_view text, const Font& font);

  Type type_;
  std::vector<cairo_glyph_t> waiting_;
  Owned<PangoContext> context_;
  /// For each face, plain and bold.
  std::array<std::unordered_map<std::string, Owned<PangoLayout>>, 4> layouts_;
};

}  // namespace unfold
