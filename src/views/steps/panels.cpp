#include "unfold/views/steps/panels.hpp"

#include "unfold/core/words.hpp"
#include "unfold/views/figure/pegs_picture.hpp"

namespace unfold {
namespace {

constexpr Font title_font{11, Face::sans, true};
constexpr double title_height = 18;
constexpr double padding = 8;

/// Wraps the text from the top of the box, and cuts it short at the bottom. Returns the height
/// used.
double draw_paragraph(Canvas& canvas, std::string_view text, const Lettering& lettering,
                      const Box& box) {
  const double step = lettering.font.line_height();
  double used = 0;
  for (const std::string_view line : wrapped(text, lettering.font, box.width)) {
    if (used + step > box.height) break;
    const bool is_last = used + 2 * step > box.height;
    const std::string_view rest = is_last ? text.substr(line.data() - text.data()) : line;
    canvas.text({box.x, box.y + used + step / 2}, shortened(rest, lettering.font, box.width),
                lettering);
    used += step;
  }
  return used;
}

class PilePicture {
 public:
  PilePicture(const Pile& pile, const Theme& theme, const Box& box)
      : pile_(pile), theme_(theme), frame_(box), box_(under_title(box).inset(padding / 2)) {
    int tallest = 1;
    double widest = 0;
    for (const Pile::Row& row : pile.rows) {
      tallest = std::max(tallest, row.height);
      widest = std::max(widest, text_width(row.text, font_));
    }
    const bool stack = pile.kind == Pile::Kind::stack;
    room_ = std::min(tallest, static_cast<int>(box_.height / (stack ? 16 : 14)));
    step_ = std::min(box_.height / room_, stack ? 30.0 : 20.0);
    font_ = shrunk(font_, widest, text_room(), 9.5);
    font_.size = std::min(font_.size, step_ * (stack ? 0.66 : 0.78));
  }

  void operator()(Canvas& canvas, int scene) const {
    draw_title(canvas, pile_.title, theme_, frame_);
    canvas.rectangle(under_title(frame_), {.fill = theme_.panel}, 6);
    const int top = pile_.tops[scene];
    if (pile_.kind == Pile::Kind::note) return draw_note(canvas, top);
    const int height = pile_.height(top);
    const int shown = height > room_ ? room_ - 1 : height;
    for (int row = top, place = std::min(height, room_) - 1; pile_.height(row) > height - shown;
         row = pile_.rows[row].below, --place) {
      draw_row(canvas, pile_.rows[row].text, row_box(place), row == top);
    }
    if (shown < height) {
      write(canvas, fmt::format("… {} more", grouped(height - shown)), row_box(0), theme_.muted);
    }
  }

 private:
  double text_room() const { return box_.width - 2 * padding; }

  Box row_box(int place) const {
    const bool rises = pile_.kind == Pile::Kind::stack;
    return {box_.x, rises ? box_.bottom() - (place + 1) * step_ : box_.y + place * step_,
            box_.width, step_};
  }

  void write(Canvas& canvas, std::string_view text, const Box& row, Colour colour) const {
    canvas.text({row.x + padding, row.centre().y}, shortened(text, font_, text_room()),
                {font_, colour});
  }

  void draw_row(Canvas& canvas, std::string_view text, const Box& row, bool is_top) const {
    if (pile_.kind == Pile::Kind::log) return write(canvas, text, row, theme_.ink);
    canvas.rectangle(row.inset(1.5), {is_top ? theme_.accent : theme_.background, theme_.accent},
                     4);
    write(canvas, text, row, is_top ? theme_.background : theme_.ink);
  }

  void draw_note(Canvas& canvas, int top) const {
    std::vector<std::string_view> lines;
    for (int row = top; row != Pile::no_row; row = pile_.rows[row].below) {
      lines.insert(lines.begin(), pile_.rows[row].text);
    }
    Box rest = box_.inset(padding);
    for (const std::string_view line : lines) {
      const double used = padding + draw_paragraph(canvas, line, {{16}, theme_.ink}, rest);
      rest.y += used;
      rest.height -= used;
    }
  }

  const Pile& pile_;
  const Theme& theme_;
  Box frame_;
  Box box_;
  Font font_{16, Face::mono};
  int room_;     ///< rows
  double step_;  ///< from one row to the next
};

}  // namespace

double widest_told(const Storyboard& board, std::string Narration::*part, const Font& font) {
  double widest = 0;
  for (const Scene& scene : board.scenes) {
    widest = std::max(widest, text_width(scene.told.*part, font));
  }
  return widest;
}

void draw_title(Canvas& canvas, std::string_view title, const Theme& theme, const Box& box) {
  canvas.text({box.x, box.y + title_font.line_height() / 2},
              shortened(title, title_font, box.width), {title_font, theme.muted});
}

Box under_title(const Box& box) {
  return {box.x, box.y + title_height, box.width, box.height - title_height};
}

Font shrunk(Font font, double widest, double room, double least) {
  // A little to spare, so that rounding never cuts the widest text short.
  if (widest > room) font.size = std::max(least, font.size * room / widest - 0.01);
  return font;
}

Panel narration_panel(const Storyboard& board, const Theme& theme, const Box& box, double size) {
  const Font body{std::max(size * 0.6, least_sentence_size)};
  const double widest_counter = widest_told(board, &Narration::counter, body);
  const Font counter = shrunk(body, widest_counter, box.width * 0.45, 8);
  const double counter_room = std::min(widest_counter, box.width * 0.45);
  const double headline_room = box.width - counter_room - padding;
  Font headline{size, Face::sans, true};
  const double rise = headline.line_height();
  headline = shrunk(headline, widest_told(board, &Narration::headline, headline), headline_room,
                    size * 0.6);
  return [=, &board, &theme](Canvas& canvas, int scene) {
    const Narration& told = board.scenes[scene].told;
    const double middle = box.y + rise / 2;
    canvas.text({box.x, middle}, shortened(told.headline, headline, headline_room),
                {headline, theme.ink});
    canvas.text({box.right(), middle}, shortened(told.counter, counter, counter_room),
                {counter, theme.muted, Anchor::end});
    const Box rest{box.x, box.y + rise + 2, box.width, box.height - rise - 2};
    const double one_line = text_width(told.sentence, body);
    draw_paragraph(canvas, told.sentence,
                   {shrunk(body, one_line, box.width, least_sentence_size), theme.ink}, rest);
  };
}

Panel pegs_panel(const Storyboard& board, const Theme& theme, const Box& box) {
  const auto stand = board.run.domain->state({}).towers->stand;
  return [&, picture = PegsPicture(stand, theme, box)](Canvas& canvas, int scene) {
    const Step& step = board.scenes[scene].step;
    picture.draw(canvas, *board.run.domain->state(step.instant()).towers,
                 step.leaf != nullptr ? std::optional(step.leaf->move) : std::nullopt);
  };
}

Panel pile_panel(const Pile& pile, const Theme& theme, const Box& box) {
  return PilePicture(pile, theme, box);
}

}  // namespace unfold
