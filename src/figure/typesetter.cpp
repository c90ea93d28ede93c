#include "figure/typesetter.hpp"

namespace unfold {
namespace {

/// Text is shaped at this size, and scaled to the one wanted.
constexpr double shaping_size = 100;
constexpr std::size_t most_layouts = 5'000;

PangoContext* unhinted_context() {
  PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  return context;
}

PangoLayout* new_layout(PangoContext* context, std::string_view text, const Font& font) {
  PangoFontDescription* description = pango_font_description_new();
  pango_font_description_set_family_static(description, font.face == Face::mono
                                                            ? "DejaVu Sans Mono,monospace"
                                                            : "Liberation Sans,Arial");
  if (font.bold) pango_font_description_set_weight(description, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size(description, shaping_size * PANGO_SCALE);

  PangoLayout* layout = pango_layout_new(context);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_text(layout, text.data(), static_cast<int>(text.size()));
  return layout;
}

}  // namespace

void Typesetter::show(cairo_t* cairo, Point at, std::string_view text, const Font& font,
                      Anchor anchor) {
  const double room = text_width(text, font);
  if (room <= 0) return;
  PangoLayoutLine* line = shaped(text, font);
  PangoRectangle extent;
  pango_layout_line_get_extents(line, nullptr, &extent);
  const double scale = font.size / shaping_size;
  const double natural = pango_units_to_double(extent.width) * scale;
  // Each amount of narrowing costs cairo a font, so a trifle is let pass.
  const double narrowing = natural > room * 1.01 ? room / natural : 1;
  const double before = anchor == Anchor::start ? 0 : anchor == Anchor::middle ? 0.5 : 1;

  cairo_save(cairo);
  cairo_translate(cairo, at.x - before * natural * narrowing, at.y + font.baseline());
  cairo_scale(cairo, scale * narrowing, scale);
  cairo_move_to(cairo, 0, 0);
  pango_cairo_show_layout_line(cairo, line);
  cairo_new_path(cairo);
  cairo_restore(cairo);
}

PangoLayoutLine* Typesetter::shaped(std::string_view text, const Font& font) {
  if (!context_) context_.reset(unhinted_context());
  auto& layouts = layouts_[2 * static_cast<int>(font.face) + (font.bold ? 1 : 0)];
  if (layouts.size() == most_layouts) layouts.clear();
  Owned<PangoLayout>& layout = layouts[std::string(text)];
  if (!layout) layout.reset(new_layout(context_.get(), text, font));
  return pango_layout_get_line_readonly(layout.get(), 0);
}

}  // namespace unfold
