// Puts the panels on a slide and on a handout.
#include "unfold/views/steps/slides.hpp"

#include <algorithm>

#include "unfold/views/steps/panels.hpp"

namespace unfold {
namespace {

class Collage {
 public:
  void add(Drawing drawing) { drawings_.push_back(std::move(drawing)); }

  void add(const std::vector<Panel>& panels, const Box& room) {
    const Tiling tiling = tiled(panels, room);
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
      add(panels[panel].fill(tiling.boxes[panel]));
    }
  }

  void draw(Canvas& canvas, int scene) const {
    for (const Drawing& drawing : drawings_) drawing(canvas, scene);
  }

 private:
  std::vector<Drawing> drawings_;
};

/// A handout's cells are drawn at the size of a slide's panels, and shrunk.
class Handout {
 public:
  Handout(const Storyboard& board, const Theme& theme, const Extent& paper)
      : board_(board),
        theme_(theme),
        paper_(paper),
        area_{(paper.width - 2 * margin) / scale, (paper.height - 2 * margin) / scale - head} {
    std::vector<Panel> once;
    std::vector<Panel> each_step;
    for (Panel& panel : panels_of(board, theme)) {
      const bool stays = panel.tile.role == Tile::Role::code || panel.tile.role == Tile::Role::tree;
      (stays ? once : each_step).push_back(std::move(panel));
    }
    arrange_cell(each_step);
    if (once.empty()) return;
    const int rows = (grid_.rows + 2) / 3;
    overview_.add(once, {0, head, area_.width, rows * (cell().height + gap) - gap});
    first_cell_ = rows * grid_.columns;
  }

  int pages() const {
    return (first_cell_ + static_cast<int>(board_.scenes.size()) - 1) / cells_a_page() + 1;
  }

  void operator()(Canvas& canvas, int page) const {
    const std::string number = fmt::format("Page {} of {}", page + 1, pages());
    canvas.begin_page({paper_, theme_.background, number});
    canvas.push({{margin, margin}, scale});
    const double room = area_.width - 140;
    Font title{22, Face::sans, true};
    title = shrunk(title, text_width(board_.title, title), room, 12);
    canvas.text({0, 12}, shortened(board_.title, title, room), {title, theme_.ink});
    canvas.text({area_.width, 12}, number, {{13}, theme_.muted, Anchor::end});
    if (page == 0) overview_.draw(canvas, no_scene);
    for (int place = 0; place < cells_a_page(); ++place) {
      const int scene = page * cells_a_page() + place - first_cell_;
      if (scene < 0 || scene >= std::ssize(board_.scenes)) continue;
      const int row = place / grid_.columns;
      canvas.push(
          {{(place % grid_.columns) * (cell().width + gap), head + row * (cell().height + gap)}});
      canvas.rectangle(cell(), {.stroke = theme_.rule}, 8);
      step_.draw(canvas, scene);
      canvas.pop();
    }
    canvas.pop();
    canvas.end_page();
  }

 private:
  struct CellGrid {
    int columns;
    int rows;
  };

  static constexpr double scale = 0.62;
  static constexpr double margin = 36;
  static constexpr double head = 36;
  static constexpr double gap = 14;

  int cells_a_page() const { return grid_.columns * grid_.rows; }

  Box cell() const {
    return {0, 0, (area_.width + gap) / grid_.columns - gap,
            (area_.height + gap) / grid_.rows - gap};
  }

  /// In the finest grid that leaves the text large enough.
  void arrange_cell(const std::vector<Panel>& panels) {
    constexpr double legible = 0.7;
    Box rest;
    Drawing narration;
    for (const CellGrid grid : {CellGrid{2, 6}, {2, 5}, {2, 4}, {1, 6}, {1, 5}, {1, 4}, {1, 3}}) {
      grid_ = grid;
      rest = cell().inset(9);
      narration = narration_drawing(board_, theme_, 15, rest);
      const auto is_narrow = [&](const Panel& panel) {
        return panel.tile.wants.width * legible <= rest.width;
      };
      if (tiled(panels, rest).scale >= legible && std::ranges::all_of(panels, is_narrow)) break;
    }
    step_.add(narration);
    step_.add(panels, rest);
  }

  const Storyboard& board_;
  const Theme& theme_;
  Extent paper_;
  Extent area_;  ///< of all the cells
  CellGrid grid_{};
  int first_cell_ = 0;  ///< after the overview
  Collage overview_;
  Collage step_;
};

}  // namespace

Deck slides_of(const Storyboard& board, const Theme& theme) {
  Box rest{28, 18, slide_extent.width - 56, slide_extent.height - 36};
  Collage slide;
  slide.add(narration_drawing(board, theme, 27, rest));
  slide.add(panels_of(board, theme), rest);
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
