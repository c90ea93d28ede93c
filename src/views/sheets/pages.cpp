#include <algorithm>

#include "unfold/core/words.hpp"
#include "unfold/views/figure/backends.hpp"
#include "unfold/views/sheets/printing.hpp"
#include "unfold/views/sheets/strips.hpp"
#include "unfold/views/text/latex.hpp"

namespace unfold::worksheet {
namespace {

constexpr double margin = 42;
constexpr double footer_height = 14;
constexpr double between_blocks = 18;
constexpr double question_indent = 20;
constexpr double marks_width = 56;
constexpr Font prose{10.5};
constexpr Font note_font{9.5};

double height_of(const Block& block) {
  double height = 0;
  for (const Strip& strip : block) height += strip.height;
  return height;
}

void append(Block& block, const Block& more) { block.append_range(more); }

void draw_at(Canvas& canvas, Point at, const Block& block) {
  for (const Strip& strip : block) {
    canvas.push({at});
    strip.draw(canvas);
    canvas.pop();
    at.y += strip.height;
  }
}

void add_paragraph(Block& block, std::string_view text, const Font& font, double width) {
  const double height = font.line_height() + 1;
  for (const std::string_view line : wrapped(text, font, width)) {
    block.push_back({height, [=](Canvas& canvas) {
                       canvas.text({0, height / 2}, line, {font, paper_theme().ink});
                     }});
  }
}

Block heading(const Sheet& sheet, double width) {
  constexpr double label_width = 150;
  Block block;
  add_paragraph(block, sheet.title, {17, Face::sans, true}, width - label_width);
  block.front().draw = [=, &sheet, title = block.front().draw](Canvas& canvas) {
    title(canvas);
    canvas.text({width, 13}, sheet.label(),
                {{11, Face::sans, true}, paper_theme().ink, Anchor::end});
  };
  if (sheet.is_key) return block;
  block.push_back({30, [=, &sheet](Canvas& canvas) {
                     const auto field = [&](std::string_view name, double from, double to) {
                       canvas.text({from, 23}, name, {prose, paper_theme().ink});
                       canvas.line({from + text_width(name, prose) + 4, 28}, {to, 28},
                                   {.stroke = paper_theme().rule, .width = 0.5});
                     };
                     field("Name:", 0, 0.42 * width);
                     field("Student number:", 0.44 * width, 0.8 * width);
                     field("Marks:", 0.82 * width, width - 26);
                     canvas.text({width, 23}, fmt::format("/ {}", sheet.marks()),
                                 {prose, paper_theme().ink, Anchor::end});
                   }});
  return block;
}

/// A line that is too long runs on below.
Block listing(const std::vector<std::string>& code, const Font& font, double width) {
  constexpr double padding = 7;
  Block lines = {{padding}};
  for (const std::string& line : code) {
    if (text_width(line, font) > width - 2 * padding) {
      add_paragraph(lines, line, font, width - 2 * padding);
    } else {
      lines.push_back({font.line_height(), [=, &line](Canvas& canvas) {
                         if (line.empty()) return;
                         canvas.text({0, font.line_height() / 2}, line, {font, paper_theme().ink});
                       }});
    }
  }
  lines.push_back({padding});
  for (Strip& strip : lines) {
    strip.draw = [line = strip](Canvas& canvas) {
      canvas.line({0, 0}, {0, line.height}, {.stroke = paper_theme().rule});
      draw_at(canvas, {padding, 0}, {line});
    };
  }
  return lines;
}

Block notes(const Sheet& sheet, double width) {
  Block block;
  for (const std::string& note : sheet.notes) {
    block.push_back({5});
    add_paragraph(block, note, note_font, width);
  }
  return block;
}

/// The code, with the notes beside it if there is room, and otherwise below.
Block preamble(const Sheet& sheet, const Extent& room) {
  constexpr double narrowest_notes = 170;
  const Font font{9, Face::mono};
  double code_width = 0;
  for (const std::string& line : sheet.code) {
    code_width = std::max(code_width, text_width(line, font) + 30);
  }
  Block code = listing(sheet.code, font, room.width);
  if (room.width - code_width < narrowest_notes || height_of(code) > 0.7 * room.height) {
    append(code, notes(sheet, room.width));
    return code;
  }
  const Block aside = notes(sheet, room.width - code_width);
  return {{std::max(height_of(code), height_of(aside)), [=](Canvas& canvas) {
             draw_at(canvas, {}, code);
             draw_at(canvas, {code_width, 0}, aside);
           }}};
}

Block question_block(const Sheet& sheet, std::size_t index, const Extent& room) {
  const Sheet::Question& question = sheet.questions[index];
  const Extent inside{room.width - question_indent, room.height};
  Block block;
  add_paragraph(block, question.prompt, prose, inside.width - marks_width);
  block.push_back({3});
  append(block, body_of(question, inside));
  for (Strip& strip : block) {
    strip.draw = [=, marks = question.marks, part = strip,
                  first = &strip == block.data()](Canvas& canvas) {
      const Lettering bold{{prose.size, Face::sans, true}, paper_theme().ink};
      if (first) {
        canvas.text({0, part.height / 2}, fmt::format("{}.", index + 1), bold);
        canvas.text({room.width, part.height / 2}, "[" + counted(marks, "mark") + "]",
                    {note_font, paper_theme().ink, Anchor::end});
      }
      draw_at(canvas, {question_indent, 0}, {part});
    };
  }
  return block;
}

std::vector<Block> blocks_of(const Sheet& sheet, const Extent& room) {
  std::vector<Block> blocks = {heading(sheet, room.width)};
  if (!sheet.is_key) {
    blocks.front().push_back({between_blocks});
    append(blocks.front(), preamble(sheet, room));
  }
  for (std::size_t index = 0; index < sheet.questions.size(); ++index) {
    blocks.push_back(question_block(sheet, index, room));
  }
  return blocks;
}

/// A question goes whole to the next page, unless it is of many lines and that would leave half of
/// this one empty.
std::vector<Block> paginate(const std::vector<Block>& blocks, double page_height) {
  constexpr std::size_t many_lines = 16;
  std::vector<Block> pages(1);
  const auto fits = [&](double height) { return height_of(pages.back()) + height <= page_height; };
  for (const Block& block : blocks) {
    const bool may_split = block.size() >= many_lines && fits(page_height / 2);
    if (!pages.back().empty() && !may_split && !fits(between_blocks + height_of(block))) {
      pages.emplace_back();
    }
    if (!pages.back().empty())
      pages.back().push_back({.height = between_blocks, .stretches = true});
    for (const Strip& strip : block) {
      if (!fits(strip.height) && !pages.back().empty()) pages.emplace_back();
      pages.back().push_back(strip);
    }
  }
  return pages;
}

/// What is left of a page becomes room for working between its questions.
void spread(Block& page, double page_height) {
  constexpr double most_added = 30;
  const auto gaps = static_cast<double>(std::ranges::count(page, true, &Strip::stretches));
  const double added = std::clamp((page_height - height_of(page)) / (gaps + 1), 0.0, most_added);
  for (Strip& strip : page) strip.height += strip.stretches ? added : 0;
}

void print_sheet(const Sheet& sheet, bool is_one_of_many, const Extent& paper, Canvas& canvas) {
  const Box area = Box{0, 0, paper.width, paper.height}.inset(margin);
  const Extent room{area.width, area.height - footer_height};
  std::vector<Block> pages = paginate(blocks_of(sheet, room), room.height);
  // Printed on both sides, no two students' sheets may share a leaf.
  if (is_one_of_many && !sheet.is_key && pages.size() > 1 && pages.size() % 2 == 1) {
    add_paragraph(pages.emplace_back(), "Room for working", prose, room.width);
  }
  for (std::size_t page = 0; page < pages.size(); ++page) {
    const std::string footer =
        fmt::format("{}, page {} of {}", sheet.label(), page + 1, pages.size());
    spread(pages[page], room.height);
    canvas.begin_page({.extent = paper, .title = footer});
    draw_at(canvas, {area.x, area.y}, pages[page]);
    canvas.text({area.centre().x, area.bottom() + 4}, footer,
                {{8}, paper_theme().muted, Anchor::middle});
    canvas.end_page();
  }
}

}  // namespace
}  // namespace unfold::worksheet

namespace unfold {

void print_sheets(const Rasteriser& rasteriser, std::span<const Sheet> sheets, Format format,
                  const Extent& paper, Writer& out) {
  if (format == Format::latex) begin_latex(out, R"(\documentclass[tikz]{standalone})");
  const auto canvas = format == Format::latex ? tikz_canvas(out) : rasteriser.pdf_canvas(out);
  for (const Sheet& sheet : sheets) {
    worksheet::print_sheet(sheet, sheets.size() > 1, paper, *canvas);
  }
  canvas->finish();
  if (format == Format::latex) end_latex(out);
}

}  // namespace unfold
