#include "unfold/raster/typesetter.hpp"

#include <cairo-ft.h>
#include <fmt/format.h>

#include "unfold/core/characters.hpp"
#include "unfold/core/direction.hpp"

#include FT_ADVANCES_H

namespace unfold {
namespace {

/// Text is measured at this size, and scaled to the one wanted.
constexpr double em = 100;
constexpr std::size_t most_layouts = 5'000;

int index_of(const Font& font) { return 2 * static_cast<int>(font.face) + (font.bold ? 1 : 0); }

const cairo_font_options_t* unhinted() {
  static const cairo_font_options_t* const options = [] {
    cairo_font_options_t* made = cairo_font_options_create();
    cairo_font_options_set_hint_style(made, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(made, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(made, CAIRO_ANTIALIAS_GRAY);
    return made;
  }();
  return options;
}

/// It is never closed, as cairo's caches keep hold of it.
struct FontFile {
  explicit FontFile(std::string_view name) {
    const std::string path = fmt::format("{}/Liberation{}.ttf", UNFOLD_FONT_FOLDER, name);
    if (FT_Init_FreeType(&library) != 0 || FT_New_Face(library, path.c_str(), 0, &face) != 0)
      return;
    for_cairo = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
  }

  FT_Library library = nullptr;
  FT_Face face = nullptr;
  cairo_font_face_t* for_cairo = nullptr;
};

const FontFile& file_at(int index) {
  static const std::array<FontFile, 4> files = {FontFile("Sans-Regular"), FontFile("Sans-Bold"),
                                                FontFile("Mono-Regular"), FontFile("Mono-Bold")};
  return files[index];
}

struct Glyphs {
  std::vector<cairo_glyph_t> list;
  double width = 0;
};

/// One glyph after another, if the script is that simple and the file has them all.
std::optional<Glyphs> plain_glyphs(std::string_view text, const FontFile& file) {
  if (file.for_cairo == nullptr) return std::nullopt;
  Glyphs glyphs;
  bool plain = true;
  for_each_character(text, [&](gunichar code, std::string_view /*character*/) {
    const FT_UInt glyph = FT_Get_Char_Index(file.face, code);
    FT_Fixed advance = 0;
    FT_Get_Advance(file.face, glyph, FT_LOAD_NO_SCALE, &advance);
    const bool simple = code <= U'ӿ' || (code >= U'‐' && code <= U'≥');
    plain = plain && simple && glyph != 0 && advance > 0;
    glyphs.list.push_back({glyph, glyphs.width, 0});
    glyphs.width += em * static_cast<double>(advance) / file.face->units_per_EM;
  });
  return plain ? std::optional(std::move(glyphs)) : std::nullopt;
}

PangoLayout* new_layout(PangoContext* context, std::string_view text, const Font& font) {
  PangoFontDescription* description = pango_font_description_new();
  pango_font_description_set_family_static(
      description, font.face == Face::mono ? "Liberation Mono,monospace" : "Liberation Sans,Arial");
  if (font.bold) pango_font_description_set_weight(description, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size(description, em * PANGO_SCALE);

  PangoLayout* layout = pango_layout_new(context);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_text(layout, in_written_order(text).c_str(), -1);
  return layout;
}

double width_of(PangoLayoutLine* line) {
  PangoRectangle extent;
  pango_layout_line_get_extents(line, nullptr, &extent);
  return pango_units_to_double(extent.width);
}

}  // namespace

void Typesetter::show(cairo_t* cairo, Point at, std::string_view text, const Font& font,
                      Anchor anchor) {
  const double room = text_width(text, font);
  if (room <= 0) return;
  const auto glyphs = plain_glyphs(text, file_at(index_of(font)));
  PangoLayoutLine* line = glyphs ? nullptr : shaped(text, font);
  const double natural = (glyphs ? glyphs->width : width_of(line)) * font.size / em;
  // Each amount of narrowing costs cairo a font, so a trifle is let pass.
  const double narrowing = natural > room * 1.01 ? room / natural : 1;
  const double before = anchor == Anchor::start ? 0 : anchor == Anchor::middle ? 0.5 : 1;
  const Point origin{at.x - before * natural * narrowing, at.y + font.baseline()};
  const Type type{index_of(font), font.size / em * narrowing, font.size / em};

  if (!glyphs || type != type_) flush(cairo);
  type_ = type;
  if (glyphs) {
    for (const cairo_glyph_t& glyph : glyphs->list) {
      waiting_.push_back({glyph.index, origin.x + glyph.x * type.across, origin.y});
    }
    return;
  }
  cairo_save(cairo);
  cairo_move_to(cairo, origin.x, origin.y);
  cairo_scale(cairo, type.across, type.down);
  pango_cairo_show_layout_line(cairo, line);
  cairo_new_path(cairo);
  cairo_restore(cairo);
}

void Typesetter::flush(cairo_t* cairo) {
  if (waiting_.empty()) return;
  const cairo_matrix_t size{.xx = em * type_.across, .yy = em * type_.down};
  cairo_set_font_face(cairo, file_at(type_.file).for_cairo);
  cairo_set_font_matrix(cairo, &size);
  cairo_set_font_options(cairo, unhinted());
  cairo_show_glyphs(cairo, waiting_.data(), static_cast<int>(waiting_.size()));
  waiting_.clear();
}

PangoLayoutLine* Typesetter::shaped(std::string_view text, const Font& font) {
  if (!context_) {
    context_.reset(pango_font_map_create_context(pango_cairo_font_map_get_default()));
    pango_cairo_context_set_font_options(context_.get(), unhinted());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
  }
  auto& layouts = layouts_[index_of(font)];
  if (layouts.size() == most_layouts) layouts.clear();
  Owned<PangoLayout>& layout = layouts[std::string(text)];
  if (!layout) layout.reset(new_layout(context_.get(), text, font));
  return pango_layout_get_line_readonly(layout.get(), 0);
}

}  // namespace unfold

#ifdef UNFOLD_SANITIZE
// Fontconfig keeps pointers as offsets, which look like leaks, and cairo 1.16 does lose a little
// when it embeds a CJK font.
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libfontconfig.so\nleak:libcairo.so\n";
}
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
#endif
