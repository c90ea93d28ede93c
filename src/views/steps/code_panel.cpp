#include <algorithm>

#include "unfold/core/unicode.hpp"
#include "unfold/views/steps/panels.hpp"

namespace unfold {
namespace {

constexpr Font code_font{full_text_size, Face::mono};
constexpr double code_padding = 4;
constexpr double code_leading = 1.33;
/// A panel asks for no more than this. Longer lines wrap, and more lines scroll.
constexpr int most_code_columns = 66;
constexpr int most_code_lines = 16;
constexpr int wrap_indent = 4;

int digits_of(const MarkedCode& code) { return display_width(std::to_string(code.lines.size())); }

/// The room at the full size for the part that runs, or else for one function of it.
Extent wanted_by(const MarkedCode& code, int most_columns = most_code_columns) {
  int columns = 0;
  int rows = 0;
  for (int line = code.first; line <= code.last; ++line) {
    const int width = display_width(code.lines[line - 1]);
    columns = std::max(columns, std::min(width, most_columns));
    rows += 1 + (width - 1) / most_columns;
  }
  if (rows > most_code_lines) rows = std::clamp(code.longest + 1, 10, most_code_lines);
  return {text_width("0", code_font) * (digits_of(code) + 2 + columns),
          code_font.size * code_leading * rows};
}

class CodePicture {
 public:
  CodePicture(const MarkedCode& code, const Theme& theme, const Box& box)
      : code_(code), theme_(theme), frame_(box), box_(under_title(box).inset(code_padding)) {
    const Extent wants = wanted_by(code);
    font_ = shrunk(code_font, wants.width, box_.width, least_text_size);
    const Font unwrapped = shrunk(code_font, wanted_by(code, INT_MAX).width, box_.width, 0);
    if (unwrapped.size >= 11) font_ = unwrapped;
    font_.size = std::min(font_.size, shrunk(code_font, wants.height, box_.height, 10).size);
    wrap_lines();
    const int running = starts_[code.last] - starts_[code.first - 1];
    step_ = font_.size * std::clamp(box_.height / running / font_.size, 1.25, 1.6);
    room_ = std::clamp(static_cast<int>(box_.height / step_ + 0.01), 1, starts_.back());
    home_ = clamped(starts_[code.first - 1] - std::max(room_ - running, 0) / 2);
    for (const LineMarks& marks : code.marks) {
      tops_.push_back(scrolled(tops_.empty() ? home_ : tops_.back(), marks));
    }
  }

  void operator()(Canvas& canvas, int scene) const {
    draw_title(canvas, code_.title, theme_, frame_);
    canvas.rectangle(under_title(frame_), {.fill = theme_.panel}, 6);
    const LineMarks marks = scene == no_scene ? LineMarks{} : code_.marks[scene];
    const int top = scene == no_scene ? home_ : tops_[scene];
    const bool pins = marks.heading > 0 && starts_[marks.heading - 1] < top && room_ > 1;
    for (int place = 0; place < room_; ++place) {
      const int row = pins && place == 0 ? starts_[marks.heading - 1] : top + place;
      const int line = rows_[row].line;
      const bool begins = row == starts_[line - 1] || place == (pins ? 1 : 0);
      const int rows = pins && place == 0 ? 1 : std::min(starts_[line] - row, room_ - place);
      const Box box{box_.x, box_.y + place * step_, box_.width, rows * step_};
      if (begins && (line == marks.line || line == marks.paused)) {
        canvas.rectangle(box.inset(0.5),
                         {line == marks.line ? theme_.accent : theme_.background, theme_.accent},
                         3);
      }
      draw_row(canvas, row, box.y + step_ / 2, line == marks.line);
    }
    if (!pins) return;
    canvas.line({box_.x, box_.y + step_}, {box_.right(), box_.y + step_},
                {.stroke = theme_.rule, .dashed = true});
  }

 private:
  struct CodeRow {
    int line;
    std::string text;
  };

  double digit() const { return text_width("0", font_); }

  void wrap_lines() {
    const double room = box_.width - digit() * (digits_of(code_) + 1.5);
    for (int line = 1; line <= std::ssize(code_.lines); ++line) {
      starts_.push_back(static_cast<int>(rows_.size()));
      const std::string_view text = code_.lines[line - 1];
      const std::string_view first = wrapped(text, font_, room).front();
      rows_.push_back({line, std::string(first)});
      const std::size_t rest = text.find_first_not_of(' ', first.size());
      if (rest == std::string_view::npos) continue;
      const std::size_t indent =
          std::min<std::size_t>(text.find_first_not_of(' '), 8) + wrap_indent;
      const double narrower = room - digit() * static_cast<double>(indent);
      for (const std::string& part : wrapped_within(text.substr(rest), font_, narrower, 4)) {
        rows_.push_back({line, std::string(indent, ' ') + part});
      }
    }
    starts_.push_back(static_cast<int>(rows_.size()));
  }

  int clamped(int top) const { return std::clamp(top, 0, starts_.back() - room_); }

  /// The first row to show. It moves only if it must, and then to the function's top if it can.
  int scrolled(int top, const LineMarks& marks) const {
    if (marks.line == 0) return top;
    const int first = starts_[marks.line - 1];
    const int end = starts_[marks.line];
    const int heading = marks.heading > 0 ? starts_[marks.heading - 1] : first;
    for (const int choice : {home_, top, clamped(heading)}) {
      if (std::min(heading, first) >= choice && end <= choice + room_) return choice;
    }
    if (first > top && end <= top + room_) return top;
    return clamped(first - std::max(room_ / 3, std::min(room_ - 1, 1)));
  }

  void draw_row(Canvas& canvas, int row, double y, bool current) const {
    const auto& [line, text] = rows_[row];
    const double margin = box_.x + digit() * (digits_of(code_) + 0.4);
    if (row == starts_[line - 1]) {
      canvas.text({margin, y}, code_.numbers[line - 1],
                  {font_, current ? theme_.background : theme_.muted, Anchor::end});
    }
    if (text.empty()) return;
    canvas.text({margin + digit(), y}, text, {font_, current ? theme_.background : theme_.ink});
  }

  const MarkedCode& code_;
  const Theme& theme_;
  Box frame_;
  Box box_;
  Font font_;
  std::vector<CodeRow> rows_;
  std::vector<int> starts_;  ///< each line's first row, and then the number of rows
  double step_;              ///< from one row to the next
  int room_;                 ///< in rows
  int home_;                 ///< the first row shown before any scrolling
  std::vector<int> tops_;    ///< and in each scene
};

}  // namespace

Panel code_panel(const MarkedCode& code, const Theme& theme) {
  const auto [width, height] = wanted_by(code);
  return {{Tile::Role::code,
           {width + 2 * code_padding, height + 2 * code_padding + panel_title_height}},
          [&](const Box& box) -> Drawing { return CodePicture(code, theme, box); }};
}

}  // namespace unfold
