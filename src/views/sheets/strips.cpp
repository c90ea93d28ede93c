#include "unfold/views/sheets/strips.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/views/sheets/branches.hpp"

namespace unfold::worksheet {
namespace {

using Lines = std::vector<Sheet::Line>;

constexpr Colour answer_colour{0xB00020};
constexpr double writing_height = 24;
constexpr double reading_height = 15;
constexpr double indent = 16;

double height_of(const Sheet::Line& line) {
  return line.has_blank() ? writing_height : reading_height;
}

double widest(const Lines& lines, const Hand& hand) {
  double width = 0;
  for (const Sheet::Line& line : lines) {
    width = std::max(width, indent * line.depth + hand.width_of(line));
  }
  return width;
}

/// Handwriting is wider than type, so blanks are stretched for as long as the lines fit.
Hand hand_for(const Lines& lines, double width) {
  for (const auto& [size, stretch] :
       {std::pair{10.0, 1.5}, {10, 1.25}, {10, 1}, {8.5, 1}, {7, 1}}) {
    const Font font{size, Face::mono};
    const Hand hand{font, stretch * text_width("0", font)};
    if (widest(lines, hand) <= width) return hand;
  }
  fail("a question has a line too long for the paper; use shorter names, or -f text");
}

/// Column by column, in as many as fit.
void add_lines(Block& block, const Lines& lines, std::size_t most_columns, double width) {
  constexpr double gutter = 18;
  constexpr std::size_t most_in_one_column = 4;
  constexpr std::size_t most_rows = 26;
  if (lines.empty()) return;
  std::size_t columns = lines.size() <= most_in_one_column ? 1 : most_columns;
  const double tightest = widest(lines, {{10, Face::mono}, 7.5});
  while (columns > 1 && (tightest + gutter) * static_cast<double>(columns) > width + gutter) {
    --columns;
  }
  // Columns that ran over a page would be read in the wrong order.
  if (lines.size() > columns * most_rows) columns = 1;
  const double pitch = (width + gutter) / static_cast<double>(columns);
  const Hand hand = hand_for(lines, pitch - gutter);
  const std::size_t rows = (lines.size() + columns - 1) / columns;
  for (std::size_t row = 0; row < rows; ++row) {
    const double height = height_of(lines[row]);
    block.push_back({height, [=, &lines](Canvas& canvas) {
                       Point at{0, height - reading_height / 2};
                       for (std::size_t line = row; line < lines.size(); line += rows) {
                         hand.draw(canvas, at, lines[line]);
                         at.x += pitch;
                       }
                     }});
  }
}

/// Indented lines, with a faint guide for each level of a trace or the branches of a tree.
void add_outline(Block& block, const Sheet::Question& question, double width) {
  const Hand hand = hand_for(question.lines, width);
  const bool is_tree = question.shape == Sheet::Shape::tree;
  const Theme& theme = paper_theme();
  const Paint paint{.stroke = is_tree ? theme.rule : mixed(theme.background, theme.rule, 0.3),
                    .width = 0.6};
  const auto branches = branches_of(question.lines);
  for (std::size_t row = 0; row < branches.size(); ++row) {
    const Sheet::Line& line = question.lines[row];
    const double height = height_of(line);
    block.push_back(
        {height, [=, &line, goes_on = branches[row]](Canvas& canvas) {
           const double middle = height - reading_height / 2;
           double x = 3;
           for (const bool trunk : goes_on) {
             if (trunk || !is_tree) canvas.line({x, 0}, {x, height}, paint);
             x += indent;
           }
           if (is_tree && line.depth > 0) {
             canvas.path(
                 std::array<Point, 3>{{{x - indent, 0}, {x - indent, middle}, {x - 6, middle}}},
                 paint);
           }
           hand.draw(canvas, {indent * line.depth, middle}, line);
         }});
  }
}

Strip drawing_strip(const Sheet::Drawing& drawing, double width) {
  const Box box{0, 4, std::min(width, drawing.extent.width), drawing.extent.height};
  return {box.bottom(),
          [=, &drawing](Canvas& canvas) { drawing.draw(canvas, paper_theme(), box); }};
}

}  // namespace

const Theme& paper_theme() { return *std::ranges::find(themes(), "print", &Theme::name); }

double Hand::width_of(const Sheet::Piece& piece) const {
  return piece.is_blank() ? piece.room * column : text_width(piece.text, font);
}

double Hand::width_of(const Sheet::Line& line) const {
  double width = 0;
  for (const Sheet::Piece& piece : line.pieces) width += width_of(piece);
  return width;
}

void Hand::draw(Canvas& canvas, Point start, const Sheet::Line& line) const {
  for (const Sheet::Piece& piece : line.pieces) {
    const double width = width_of(piece);
    Lettering lettering{font, paper_theme().ink};
    if (piece.is_blank()) {
      const double y = start.y + 0.6 * font.size;
      if (underlines) {
        canvas.line({start.x, y}, {start.x + width, y},
                    {.stroke = paper_theme().rule, .width = 0.5});
      }
      lettering = {{font.size, font.face, true}, answer_colour};
      lettering.font.size *= width / std::max(width, text_width(piece.text, lettering.font));
    }
    if (!piece.text.empty()) canvas.text(start, piece.text, lettering);
    start.x += width;
  }
}

Block body_of(const Sheet::Question& question, const Extent& room) {
  if (question.shape == Sheet::Shape::tree) {
    if (const auto tree = tree_strip(question.lines, room)) return {*tree};
  }
  Block block;
  if (question.is_indented()) {
    add_outline(block, question, room.width);
  } else {
    add_lines(block, question.lines, question.shape == Sheet::Shape::list ? 2 : 1, room.width);
  }
  if (question.drawing) block.push_back(drawing_strip(*question.drawing, room.width));
  add_lines(block, question.closing, 1, room.width);
  return block;
}

}  // namespace unfold::worksheet
