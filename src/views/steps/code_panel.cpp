#include <algorithm>

#include "unfold/core/unicode.hpp"
#include "unfold/views/steps/panels.hpp"
#include "unfold/views/steps/source_code.hpp"

namespace unfold {
namespace {

constexpr double least_step = 13;

class CodePicture {
 public:
  CodePicture(const Storyboard& board, const Theme& theme, const Box& box)
      : board_(board), theme_(theme), frame_(box), box_(under_title(box).inset(4)) {
    const int lines = static_cast<int>(board.code.size());
    const auto [first, last, columns] = traced_part(board);
    // The whole file if it fits in large type, and otherwise at least the part that runs.
    const int wanted = std::max(last - first + 1, static_cast<int>(box_.height / 17));
    room_ = std::min({lines, wanted, static_cast<int>(box_.height / least_step)});
    step_ = std::min(box_.height / room_, 22.0);
    home_ = clamped(first - std::max(room_ - (last - first + 1), 0) / 2);
    digits_ = std::to_string(lines).size();

    const double widest = text_width("0", font_) * static_cast<double>(digits_ + 1 + columns);
    font_ = shrunk(font_, widest, box_.width - 8, 9);
    font_.size = std::min(font_.size, step_ * 0.78);
    step_ = std::min(step_, font_.size * 1.6);

    int top = home_;
    for (const Scene& scene : board.scenes) {
      const int line = scene.told.line;
      if (shows(home_, line)) top = home_;
      if (line > 0 && !shows(top, line)) top = clamped(line - room_ / 3);
      tops_.push_back(top);
    }
  }

  void operator()(Canvas& canvas, int scene) const {
    draw_title(canvas, board_.code_title(), theme_, frame_);
    canvas.rectangle(under_title(frame_), {.fill = theme_.panel}, 6);
    const Narration& told = scene == no_scene ? unmarked_ : board_.scenes[scene].told;
    const int top = scene == no_scene ? home_ : tops_[scene];
    for (int line = top; line < top + room_; ++line) {
      const Box row{box_.x, box_.y + (line - top) * step_, box_.width, step_};
      const bool current = line == told.line;
      if (current || line == told.paused_line) {
        canvas.rectangle(row.inset(0.5),
                         {current ? theme_.accent : theme_.background, theme_.accent}, 3);
      }
      draw_line(canvas, line, row, current);
    }
  }

 private:
  bool shows(int top, int line) const { return line >= top && line < top + room_; }

  int clamped(int top) const {
    return std::clamp(top, 1, static_cast<int>(board_.code.size()) - room_ + 1);
  }

  void draw_line(Canvas& canvas, int line, const Box& row, bool current) const {
    const double digit = text_width("0", font_);
    const double margin = 4 + digit * static_cast<double>(digits_);
    canvas.text({row.x + margin, row.centre().y}, std::to_string(line),
                {font_, current ? theme_.background : theme_.muted, Anchor::end});
    if (board_.code[line - 1].empty()) return;
    canvas.text({row.x + margin + digit, row.centre().y},
                shortened(board_.code[line - 1], font_, row.width - margin - digit),
                {font_, current ? theme_.background : theme_.ink});
  }

  const Storyboard& board_;
  const Theme& theme_;
  Box frame_;
  Box box_;
  Font font_{15, Face::mono};
  int room_;     ///< lines
  double step_;  ///< from one line to the next
  std::size_t digits_;
  int home_;               ///< the first line shown before any scrolling
  std::vector<int> tops_;  ///< and in each scene
  Narration unmarked_;
};

}  // namespace

Excerpt traced_part(const Storyboard& board) {
  const int lines = static_cast<int>(board.code.size());
  Excerpt part{INT_MAX, 0};
  const auto catalog = board.run.source->catalog();
  for (std::uint32_t id = 0; id < catalog->call_count(); ++id) {
    const int line = catalog->call(id).function->line;
    if (line < 1 || line > lines) continue;
    part = {std::min(part.first, line), std::max(part.last, line)};
  }
  part = part.last == 0 ? Excerpt{1, lines} : Excerpt{part.first, block_end(board.code, part.last)};
  for (int line = part.first; line <= part.last; ++line) {
    part.columns = std::max(part.columns, display_width(board.code[line - 1]));
  }
  return part;
}

Panel code_panel(const Storyboard& board, const Theme& theme, const Box& box) {
  return CodePicture(board, theme, box);
}

}  // namespace unfold
