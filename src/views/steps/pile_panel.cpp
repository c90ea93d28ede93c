#include <algorithm>

#include "unfold/core/words.hpp"
#include "unfold/views/steps/panels.hpp"

namespace unfold {
namespace {

constexpr double well_padding = 4;
constexpr double row_padding = 7;
constexpr double detail_share = 0.8;  ///< of a row's text size
/// At the full size. A longer row wraps, or has its detail under it.
constexpr double widest_pile_row = 500;

/// A pile's rows at the full size, unwrapped.
struct PileMeasure {
  explicit PileMeasure(const Pile& pile)
      : font{full_text_size, pile.kind == Pile::Kind::note ? Face::sans : Face::mono},
        spacing(pile.kind == Pile::Kind::log ? 1.5 : 4) {
    double side_by_side = 0;
    for (const Pile::Row& row : pile.rows) {
      const double text = text_width(row.text, font);
      const double detail = text_width(row.detail, font) * detail_share;
      width = std::max({width, text, detail});
      side_by_side = std::max(side_by_side, text + (detail > 0 ? detail + 2 * font.size : 0));
      most_rows = std::max(most_rows, row.height);
    }
    details_beside = side_by_side <= widest_pile_row;
    if (details_beside) width = side_by_side;
    width =
        std::min(width, pile.kind == Pile::Kind::note ? widest_pile_row * 0.7 : widest_pile_row);

    std::vector<double> heights;
    for (const Pile::Row& row : pile.rows) {
      auto lines = static_cast<double>(wrapped(row.text, font, width + 1).size());
      if (!details_beside && !row.detail.empty()) lines += detail_share;
      heights.push_back(lines * font.line_height() + spacing +
                        (row.below == Pile::no_row ? 0 : heights[row.below]));
      height = std::max(height, heights.back());
    }
  }

  Font font;
  double spacing;  ///< the least between rows
  double width = 0;
  double height = 1;  ///< of the tallest scene
  int most_rows = 1;
  bool details_beside;
};

class PilePicture {
 public:
  PilePicture(const Pile& pile, const PileMeasure& measure, const Theme& theme, const Box& box)
      : pile_(pile),
        theme_(theme),
        frame_(box),
        box_(under_title(box).inset(well_padding)),
        details_beside_(measure.details_beside) {
    // A pile that is too tall even in small type loses rows, and keeps type that can be read.
    const double for_height = full_text_size * box_.height / measure.height - 0.01;
    font_ = shrunk(measure.font, measure.width, text_room(), least_text_size);
    font_.size = std::min(font_.size, for_height < least_text_size ? 12 : for_height);
    const double scale = font_.size / full_text_size;
    const double spare = (box_.height - measure.height * scale) / measure.most_rows;
    spacing_ = measure.spacing * scale + std::clamp(spare - 0.01, 0.0, 2 * measure.spacing);
  }

  void operator()(Canvas& canvas, int scene) const {
    const std::vector<int> rows = pile_.rows_in(scene);
    const auto [shown, is_whole] = choose_rows(rows);
    const bool rises = pile_.kind == Pile::Kind::stack;
    const std::string depth = rises && !is_whole ? ", " + grouped(rows.size()) + " deep" : "";
    draw_title(canvas, pile_.title + depth, theme_, frame_);
    canvas.rectangle(under_title(frame_), {.fill = theme_.panel}, 6);
    double used = 0;
    for (auto row = shown.rbegin(); row != shown.rend(); ++row) {
      const double y = rises ? box_.bottom() - used - row->height : box_.y + used;
      draw_row(canvas, *row, {box_.x, y, box_.width, row->height}, &*row == shown.data());
      used += row->height;
    }
  }

 private:
  struct SetRow {
    std::vector<std::string> lines;
    std::vector<std::string> details;
    double height;
    bool is_gap = false;
  };

  double text_room() const { return box_.width - 2 * row_padding; }
  Font detail_font() const { return {font_.size * detail_share, font_.face}; }

  SetRow set(const Pile::Row& row) const {
    const int most = std::max(1, static_cast<int>(box_.height / font_.line_height() / 3));
    SetRow set{wrapped_within(row.text, font_, text_room(), most)};
    if (!row.detail.empty()) {
      set.details = wrapped_within(row.detail, detail_font(), text_room(), most);
    }
    const double details = is_one_line(set) ? 0 : static_cast<double>(set.details.size());
    const double lines = static_cast<double>(set.lines.size()) + details * detail_share;
    set.height = lines * font_.line_height() + spacing_;
    return set;
  }

  bool is_one_line(const SetRow& row) const {
    return details_beside_ && row.lines.size() == 1 && row.details.size() == 1 &&
           text_width(row.lines[0] + ' ', font_) + text_width(row.details[0], detail_font()) <=
               text_room();
  }

  /// From the last row back, as many as fit, and whether that is all. A stack keeps its root.
  std::pair<std::vector<SetRow>, bool> choose_rows(const std::vector<int>& rows) const {
    std::vector<SetRow> shown;
    double room = box_.height;
    while (shown.size() < rows.size() && room >= 0) {
      room -= shown.emplace_back(set(pile_.rows[rows[shown.size()]])).height;
    }
    if (room >= 0 || rows.size() < 3) return {shown, true};

    std::vector<SetRow> ending = {{{}, {}, font_.line_height(), true}};
    if (pile_.kind == Pile::Kind::stack) ending.push_back(set(pile_.rows[rows.back()]));
    for (const SetRow& row : ending) room -= row.height;
    for (; room < 0 && shown.size() > 1; shown.pop_back()) room += shown.back().height;
    ending[0].lines = {"… " + grouped(rows.size() + 1 - shown.size() - ending.size()) + " more"};
    shown.append_range(ending);
    return {shown, false};
  }

  void draw_row(Canvas& canvas, const SetRow& row, const Box& box, bool is_last) const {
    const bool framed = pile_.kind == Pile::Kind::stack && !row.is_gap;
    if (framed) {
      canvas.rectangle(box.inset(std::min(1.5, spacing_ / 3)),
                       {is_last ? theme_.accent : theme_.background, theme_.accent}, 4);
    }
    const Colour plain = row.is_gap ? theme_.muted : theme_.ink;
    const Colour ink = framed && is_last ? theme_.background : plain;
    double top = box.y + (row.is_gap ? 0 : spacing_ / 2);
    const auto write = [&](const std::vector<std::string>& lines, const Font& font) {
      for (const std::string& line : lines) {
        canvas.text({box.x + row_padding, top + font.line_height() / 2}, line, {font, ink});
        top += font.line_height();
      }
    };
    write(row.lines, font_);
    if (!is_one_line(row)) return write(row.details, detail_font());
    canvas.text({box.right() - row_padding, box.centre().y}, row.details[0],
                {detail_font(), ink, Anchor::end});
  }

  const Pile& pile_;
  const Theme& theme_;
  Box frame_;
  Box box_;
  bool details_beside_;
  Font font_;
  double spacing_;
};

}  // namespace

Panel pile_panel(const Pile& pile, const Theme& theme, double most_height) {
  const PileMeasure measure(pile);
  const bool is_log = pile.kind == Pile::Kind::log;
  const Extent wants{
      std::max(measure.width + 2 * (row_padding + well_padding) + 4,
               text_width(pile.title, panel_title_font) * 1.15),
      panel_title_height + 2 * well_padding + 2 + std::min(measure.height, most_height)};
  return {{is_log ? Tile::Role::log : Tile::Role::stack, wants},
          [&pile, &theme, measure](const Box& box) -> Drawing {
            return PilePicture(pile, measure, theme, box);
          }};
}

}  // namespace unfold
