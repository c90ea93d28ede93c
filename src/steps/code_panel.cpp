#include <algorithm>

#include "steps/panels.hpp"
#include "steps/source_code.hpp"

namespace unfold {
namespace {

constexpr double least_step = 13;

class CodePicture {
 public:
  CodePicture(const Storyboard& board, const Theme& theme, const Box& box)
      : board_(board), theme_(theme), frame_(box), box_(under_title(box).inset(4)) {
    const int lines = static_cast<int>(board.code.size());
    const auto [first, last] = marked_lines(board);
    // The whole file if it fits in large type, and otherwise at least the part that runs.
    const int wanted = std::max(last - first + 1, static_cast<int>(box_.height / 17));
    room_ = std::min({lines, wanted, static_cast<int>(box_.height / least_step)});
    step_ = std::min(box_.height / room_, 22.0);
    home_ = clamped(first - std::max(room_ - (last - first + 1), 0) / 2);
    digits_ = std::to_string(lines).size();

    double widest = 0;
    for (int line = first; line <= last; ++line) {
      widest = std::max(widest, text_width(numbered(line), font_));
    }
    font_ = shrunk(font_, widest, box_.width - 8, 9);
    font_.size = std::min(font_.size, step_ * 0.78);
    step_ = std::min(step_, font_.size * 1.6);

    int top = home_;
    for (const Scene& scene : board.scenes) {
      const int line = scene.told.line;
      if (line > 0 && (line < top || line >= top + room_)) top = clamped(line - room_ / 3);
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
  int clamped(int top) const {
    return std::clamp(top, 1, static_cast<int>(board_.code.size()) - room_ + 1);
  }

  std::string numbered(int line) const {
    return fmt::format("{:{}} {}", line, digits_, board_.code[line - 1]);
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

std::pair<int, int> marked_lines(const Storyboard& board) {
  const int lines = static_cast<int>(board.code.size());
  int first = INT_MAX;
  int last = 0;
  for (const Scene& scene : board.scenes) {
    for (const int line : {scene.told.line, scene.told.paused_line}) {
      if (line > 0) first = std::min(first, line);
      last = std::max(last, line);
    }
  }
  if (last == 0 || board.run.hanoi) return {1, lines};
  return {first, block_end(board.code, first, last)};
}

Panel code_panel(const Storyboard& board, const Theme& theme, const Box& box) {
  return CodePicture(board, theme, box);
}

}  // namespace unfold
