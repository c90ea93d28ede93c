#include "unfold/views/figure/cells_picture.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

constexpr Font index_font{.size = 10};
constexpr Font pointer_font{.size = 12, .bold = true};
constexpr double index_room = 14;
constexpr double row_index_room = 18;
constexpr double pointer_head = 8;

const std::vector<Cell>& columns_of(const Cells& cells) {
  return cells.is_grid() ? cells.column_heads : cells.rows.front();
}

std::string pointer_names(const Cell& cell) {
  return joined({cell.pointers.begin(), cell.pointers.end()}, ", ");
}

/// Cells are matched by their indexes, since a long row is cut in different places.
bool has_changed(const Cells& cells, std::size_t row, std::size_t column, const Cells& before) {
  if (cells.id != before.id || cells.is_grid() != before.is_grid()) return false;
  const auto place_in = [](const std::vector<Cell>& heads, const Cell& head, std::size_t place) {
    if (head.index.empty()) return place;
    return static_cast<std::size_t>(std::ranges::find(heads, head.index, &Cell::index) -
                                    heads.begin());
  };
  const Cell& cell = cells.rows[row][column];
  if (cells.is_grid()) row = place_in(before.row_heads, cells.row_heads[row], row);
  if (row >= before.rows.size() || cell.text == "…") return false;
  const std::vector<Cell>& old = before.rows[row];
  column = place_in(old, cell, column);
  if (column < old.size()) return old[column].text != cell.text && old[column].text != "…";
  return !std::ranges::contains(old, "…", &Cell::text);
}

void draw_pointer_head(Canvas& canvas, Point tip, Point back, Colour colour) {
  const Point side{(back.y - tip.y) / 2, (back.x - tip.x) / 2};
  canvas.path(
      std::array<Point, 3>{
          {tip, {back.x + side.x, back.y + side.y}, {back.x - side.x, back.y - side.y}}},
      {.fill = colour});
}

}  // namespace

void CellsPicture::make_room_for(const Cells& cells) {
  cell_width_ = std::max(cell_width_, cell_height());
  const auto widen = [&](std::string_view text, const Font& lettering, double padding) {
    cell_width_ = std::max(cell_width_, std::ceil(text_width(text, lettering) + padding));
  };
  for (const std::vector<Cell>& row : cells.rows) {
    for (const Cell& cell : row) widen(cell.text, font(), small_ ? 5 : 10);
  }
  if (small_) return;
  for (const Cell& head : columns_of(cells)) {
    has_indexes_ |= !head.index.empty();
    widen(head.index, index_font, 4);
    for (const std::string& name : head.pointers) widen(name, pointer_font, 2);
    pointer_lines_ = std::max(pointer_lines_, head.pointers.size());
  }
  for (const Cell& head : cells.row_heads) {
    if (head.pointers.empty()) continue;
    pointer_width_ =
        std::max(pointer_width_, text_width(pointer_names(head), pointer_font) + pointer_head + 6);
  }
}

Extent CellsPicture::extent_of(const Cells& cells) const {
  const std::size_t columns = std::max<std::size_t>(columns_of(cells).size(), 1);
  const Box last = box_of(cells, cells.rows.size() - 1, columns - 1);
  const double lines = static_cast<double>(pointer_lines_) * pointer_font.line_height();
  return {last.right() + pointer_width_,
          last.bottom() + (lines > 0 ? pointer_head + 2 + lines : 0)};
}

void CellsPicture::draw(Canvas& canvas, const Theme& theme, const Cells& cells,
                        const Cells* before) const {
  if (cells.rows.front().empty()) {
    const Box box = box_of(cells, 0, 0);
    return canvas.text(box.centre(), "[ ]", {font(), theme.muted, Anchor::middle});
  }
  std::vector<std::pair<Box, Paint>> outlines;
  for (std::size_t row = 0; row < cells.rows.size(); ++row) {
    for (std::size_t column = 0; column < cells.rows[row].size(); ++column) {
      const Cell& cell = cells.rows[row][column];
      const Box box = box_of(cells, row, column);
      const bool changed = before != nullptr && has_changed(cells, row, column, *before);
      draw_cell(canvas, theme, cell, box, cells.is_grid(), changed);
      if (changed)
        outlines.emplace_back(box, Paint{.stroke = theme.accent, .width = small_ ? 1 : 2.0});
      if (cells.is_grid() && !cell.pointers.empty() && !cells.row_heads[row].pointers.empty()) {
        outlines.emplace_back(box, Paint{.stroke = theme.ink, .width = 2});
      }
    }
  }
  for (const auto& [box, paint] : outlines) canvas.rectangle(box, paint, 0);
  if (!small_) draw_heads(canvas, theme, cells);
}

Box CellsPicture::box_of(const Cells& cells, std::size_t row, std::size_t column) const {
  return {
      (cells.is_grid() && !small_ ? row_index_room : 0) + static_cast<double>(column) * cell_width_,
      (has_indexes_ ? index_room : 0) + static_cast<double>(row) * cell_height(), cell_width_,
      cell_height()};
}

void CellsPicture::draw_cell(Canvas& canvas, const Theme& theme, const Cell& cell, const Box& box,
                             bool in_grid, bool has_changed) const {
  const bool is_faint = !cell.is_in_play || (cell.is_blank && (in_grid || cell.text.size() > 1));
  const Colour border = *theme.call.paint.stroke;
  Paint paint{is_faint ? theme.background : mixed(theme.background, border, in_grid ? 0.35 : 0.16),
              cell.is_in_play ? border : mixed(theme.rule, theme.background, 0.4), 0.7};
  // A maze's walls and its path differ only by their signs.
  if (in_grid && !is_faint && cell.text.size() == 1 && std::isdigit(cell.text[0]) == 0) {
    paint.fill = mixed(theme.background, *theme.disk(cell.text[0] + 1).paint.fill, 0.55);
  }
  if (small_ && !in_grid) paint.fill = theme.background;
  if (has_changed) paint.fill = changed_paint(theme).fill;
  canvas.rectangle(box, paint, 0);
  if (small_ && in_grid && cell.is_blank) return;
  Font lettering = font();
  lettering.bold = in_grid && !is_faint;
  const Colour faint = mixed(theme.muted, theme.background, 0.25);
  canvas.text(box.centre(), cell.text,
              {lettering, is_faint && !has_changed ? faint : theme.ink, Anchor::middle});
}

void CellsPicture::draw_heads(Canvas& canvas, const Theme& theme, const Cells& cells) const {
  const Lettering index{index_font, theme.muted, Anchor::middle};
  for (std::size_t column = 0; const Cell& head : columns_of(cells)) {
    const Box box = box_of(cells, cells.rows.size() - 1, column++);
    const double x = box.centre().x;
    if (!head.index.empty()) canvas.text({x, index_room / 2 - 1}, head.index, index);
    if (head.pointers.empty()) continue;
    double y = box.bottom() + pointer_head + 2;
    draw_pointer_head(canvas, {x, box.bottom() + 2}, {x, y}, theme.ink);
    for (const std::string& name : head.pointers) {
      canvas.text({x, y + pointer_font.line_height() / 2}, name,
                  {pointer_font, theme.ink, Anchor::middle});
      y += pointer_font.line_height();
    }
  }
  for (std::size_t row = 0; const Cell& head : cells.row_heads) {
    const Box box = box_of(cells, row++, cells.column_heads.size() - 1);
    const double y = box.centre().y;
    if (!head.index.empty()) canvas.text({row_index_room / 2 - 1, y}, head.index, index);
    if (head.pointers.empty()) continue;
    const double x = box.right() + pointer_head + 2;
    draw_pointer_head(canvas, {box.right() + 2, y}, {x, y}, theme.ink);
    canvas.text({x + 3, y}, pointer_names(head), {pointer_font, theme.ink});
  }
}

Paint changed_paint(const Theme& theme) {
  return {mixed(theme.background, theme.accent, 0.18), theme.accent, 2};
}

}  // namespace unfold
