// Where the panels go, on a slide and on a handout.
#include "unfold/views/steps/slides.hpp"

#include <algorithm>

#include "unfold/views/steps/panels.hpp"

namespace unfold {
namespace {

constexpr double gap = 14;

/// Cuts a strip off the top or the left of `rest`, and a gap after it.
Box cut_top(Box& rest, double height, double after = gap) {
  const Box strip{rest.x, rest.y, rest.width, height};
  rest.y += height + after;
  rest.height -= height + after;
  return strip;
}

Box cut_left(Box& rest, double width) {
  const Box strip{rest.x, rest.y, width, rest.height};
  rest.x += width + gap;
  rest.width -= width + gap;
  return strip;
}

class Collage {
 public:
  Collage(const Storyboard& board, const Theme& theme) : board_(board), theme_(theme) {}

  void add(Panel (*make)(const Storyboard&, const Theme&, const Box&), const Box& box) {
    panels_.push_back(make(board_, theme_, box));
  }

  void add_narration(const Box& box, double size) {
    panels_.push_back(narration_panel(board_, theme_, box, size));
  }

  /// Side by side.
  void add_piles(Box box) {
    double shares = 0;
    for (const Pile& pile : board_.piles) shares += pile.share;
    const double width = (box.width + gap) / shares;
    for (const Pile& pile : board_.piles) {
      panels_.push_back(pile_panel(pile, theme_, cut_left(box, width * pile.share - gap)));
    }
  }

  void draw(Canvas& canvas, int scene) const {
    for (const Panel& panel : panels_) panel(canvas, scene);
  }

 private:
  const Storyboard& board_;
  const Theme& theme_;
  std::vector<Panel> panels_;
};

void arrange_lockstep(Collage& slide, Box rest) {
  const Box top = cut_top(rest, 150, 6);
  slide.add(pegs_panel, {top.centre().x - 220, top.y, 440, top.height});
  slide.add_piles(rest);
}

void arrange_puzzle(Collage& slide, const PuzzleSource& source, Box rest) {
  // Up to four disks the tree can be whole, and has more use for the room than the pegs have.
  Box top = cut_top(rest, source.puzzle().disks <= 4 ? 156 : 186, 10);
  const double stack_width = std::clamp(widest_call(source) * 7.0 + 24, 176.0, 280.0);
  slide.add(pegs_panel, cut_left(top, 516 - stack_width));
  slide.add_piles(cut_left(top, stack_width));
  slide.add(code_panel, top);
  slide.add(tree_panel, rest);
}

/// Short code is in the top row, and long code has the whole left side.
void arrange_program(Collage& slide, const Storyboard& board, Box rest) {
  const auto [first, last, columns] = traced_part(board);
  constexpr int most_lines_in_a_row = 11;
  const bool has_code = !board.code.empty();
  const bool is_long = last - first >= most_lines_in_a_row;
  const double width = std::clamp(8.0 * columns + 40, 380.0, is_long ? 450.0 : 540.0);
  if (has_code && is_long) slide.add(code_panel, cut_left(rest, width));
  Box top = cut_top(rest, 176, 10);
  if (has_code && !is_long) slide.add(code_panel, cut_left(top, width));
  slide.add_piles(top);
  slide.add(tree_panel, rest);
}

/// A handout's cells are drawn at the size of a slide's panels, and shrunk.
class Handout {
 public:
  Handout(const Storyboard& board, const Theme& theme, const Extent& paper)
      : board_(board), theme_(theme), paper_(paper), overview_(board, theme), step_(board, theme) {
    const int rows = board.tree ? 6 : 4;
    columns_ = board.tree ? 2 : 1;
    cells_a_page_ = rows * columns_;
    const Extent grid{(paper.width - 2 * margin) / scale,
                      (paper.height - 2 * margin) / scale - head};
    cell_ = {(grid.width + gap) / columns_ - gap, (grid.height + gap) / rows - gap};
    if (board.tree) arrange_overview(grid.width);

    Box rest = Box{0, 0, cell_.width, cell_.height}.inset(9);
    const bool wraps = widest_told(board, &Narration::sentence, {least_sentence_size}) > rest.width;
    step_.add_narration(cut_top(rest, wraps ? 50 : 38, 0), 15);
    if (board.run.hanoi) {
      step_.add(pegs_panel, cut_left(rest, rest.width * (board.tree ? 0.56 : 0.22)));
    }
    step_.add_piles(rest);
  }

  int pages() const {
    return (first_cell_ + static_cast<int>(board_.scenes.size()) - 1) / cells_a_page_ + 1;
  }

  void operator()(Canvas& canvas, int page) const {
    const std::string number = fmt::format("Page {} of {}", page + 1, pages());
    canvas.begin_page({paper_, theme_.background, number});
    canvas.push({{margin, margin}, scale});
    const double width = (paper_.width - 2 * margin) / scale;
    const Font title{22, Face::sans, true};
    canvas.text({0, 12}, shortened(board_.title, title, width - 140), {title, theme_.ink});
    canvas.text({width, 12}, number, {{13}, theme_.muted, Anchor::end});
    if (page == 0) overview_.draw(canvas, no_scene);
    for (int cell = 0; cell < cells_a_page_; ++cell) {
      const int scene = page * cells_a_page_ + cell - first_cell_;
      if (scene < 0 || scene >= std::ssize(board_.scenes)) continue;
      const Box box = cell_box(cell);
      canvas.rectangle(box, {.stroke = theme_.rule}, 8);
      canvas.push({{box.x, box.y}});
      step_.draw(canvas, scene);
      canvas.pop();
    }
    canvas.pop();
    canvas.end_page();
  }

 private:
  static constexpr double scale = 0.62;
  static constexpr double margin = 36;
  static constexpr double head = 36;

  Box cell_box(int cell) const {
    const int row = cell / columns_;
    return {(cell % columns_) * (cell_.width + gap), head + row * (cell_.height + gap), cell_.width,
            cell_.height};
  }

  void arrange_overview(double width) {
    constexpr int rows = 2;
    Box rest{0, head, width, rows * (cell_.height + gap) - gap};
    if (!board_.code.empty()) {
      Box code = cut_left(rest, width * (board_.run.hanoi ? 0.38 : 0.48));
      code.height = std::min(code.height, 30 + 19 * static_cast<double>(board_.code.size()));
      overview_.add(code_panel, code);
    }
    overview_.add(tree_panel, rest);
    first_cell_ = rows * columns_;
  }

  const Storyboard& board_;
  const Theme& theme_;
  Extent paper_;
  Extent cell_;
  int columns_;
  int cells_a_page_;
  int first_cell_ = 0;  ///< after the overview
  Collage overview_;
  Collage step_;
};

}  // namespace

Deck slides_of(const Storyboard& board, const Theme& theme) {
  Box rest{28, 18, slide_extent.width - 56, slide_extent.height - 36};
  Collage slide(board, theme);
  slide.add_narration(cut_top(rest, 64, 2), 27);
  if (!board.tree) {
    arrange_lockstep(slide, rest);
  } else if (board.run.hanoi) {
    arrange_puzzle(slide, *board.run.hanoi, rest);
  } else {
    arrange_program(slide, board, rest);
  }
  return {
      slide_extent, static_cast<int>(board.scenes.size()),
      [&board, &theme, slide](Canvas& canvas, int scene) {
        const Narration& told = board.scenes[scene].told;
        canvas.begin_page({slide_extent, theme.background, told.counter + ": " + told.headline});
        slide.draw(canvas, scene);
        canvas.end_page();
      }};
}

Deck handout_of(const Storyboard& board, const Theme& theme, const Extent& paper) {
  const Handout handout(board, theme, paper);
  return {paper, handout.pages(), handout};
}

}  // namespace unfold
