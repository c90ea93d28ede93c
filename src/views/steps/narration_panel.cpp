#include <cmath>

#include "unfold/views/steps/panels.hpp"

namespace unfold {
namespace {

constexpr double least_sentence_size = 11.5;
constexpr int most_headline_lines = 2;
constexpr int most_sentence_lines = 6;

class NarrationPicture {
 public:
  NarrationPicture(const Storyboard& board, const Theme& theme, double size, const Box& box)
      : board_(board),
        theme_(theme),
        box_(box),
        body_{std::max(size * 0.6, least_sentence_size)},
        headline_{size, Face::sans, true},
        headline_height_(headline_.line_height()) {
    const double widest_counter = widest(&Narration::counter, body_);
    counter_room_ = std::min(widest_counter, box.width * 0.45);
    counter_ = shrunk(body_, widest_counter, counter_room_, 8);
    headline_ = shrunk(headline_, widest(&Narration::headline, headline_), headline_room(),
                       std::max(size * 0.6, least_sentence_size));
    for (const Scene& scene : board.scenes) {
      headline_height_ = std::max(headline_height_, height_of(headline(scene.told)));
      sentence_height_ = std::max(sentence_height_, height_of(sentence(scene.told)));
    }
  }

  double height() const { return headline_height_ + 2 + sentence_height_; }

  void operator()(Canvas& canvas, int scene) const {
    const Narration& told = board_.scenes[scene].told;
    const Paragraph heading = headline(told);
    draw(canvas, heading, box_.y + (headline_height_ - height_of(heading)) / 2);
    canvas.text({box_.right(), box_.y + headline_height_ / 2},
                shortened(told.counter, counter_, counter_room_),
                {counter_, theme_.muted, Anchor::end});
    draw(canvas, sentence(told), box_.y + headline_height_ + 2);
  }

 private:
  struct Paragraph {
    std::vector<std::string> lines;
    Font font;
  };

  static double height_of(const Paragraph& text) {
    return static_cast<double>(text.lines.size()) * text.font.line_height();
  }

  double widest(std::string Narration::* part, const Font& font) const {
    double width = 0;
    for (const Scene& scene : board_.scenes) {
      width = std::max(width, text_width(scene.told.*part, font));
    }
    return width;
  }

  double headline_room() const { return box_.width - counter_room_ - 8; }

  Paragraph headline(const Narration& told) const {
    return {wrapped_within(told.headline, headline_, headline_room(), most_headline_lines),
            headline_};
  }

  Paragraph sentence(const Narration& told) const {
    const Font font =
        shrunk(body_, text_width(told.sentence, body_), box_.width, least_sentence_size);
    return {wrapped_within(told.sentence, font, box_.width, most_sentence_lines), font};
  }

  void draw(Canvas& canvas, const Paragraph& text, double top) const {
    for (const std::string& line : text.lines) {
      canvas.text({box_.x, top + text.font.line_height() / 2}, line, {text.font, theme_.ink});
      top += text.font.line_height();
    }
  }

  const Storyboard& board_;
  const Theme& theme_;
  Box box_;
  Font body_;
  Font headline_;
  Font counter_;
  double counter_room_;
  double headline_height_;
  double sentence_height_ = 0;
};

}  // namespace

Drawing narration_drawing(const Storyboard& board, const Theme& theme, double size, Box& rest) {
  const NarrationPicture picture(board, theme, size, rest);
  const double taken = std::ceil(picture.height() + size * 0.35);
  rest.y += taken;
  rest.height -= taken;
  return picture;
}

}  // namespace unfold
