#include <algorithm>

#include "unfold/core/escape.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/figure/font.hpp"
#include "unfold/views/sheets/branches.hpp"
#include "unfold/views/sheets/printing.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold {
namespace {

constexpr int page_columns = 78;

std::string folded(std::string_view text, const Document& document) {
  if (document.format() != Format::text) return std::string(text);
  const Font font{.face = Face::mono};
  return joined(wrapped(text, font, page_columns * text_width("0", font)), "\n");
}

std::string text_of(const Sheet::Line& line, bool is_key) {
  std::string text;
  for (const Sheet::Piece& piece : line.pieces) {
    text += piece.is_blank() && !is_key ? std::string(piece.room, '_') : piece.text;
  }
  return text;
}

/// What stands before a line of a tree.
std::string margin_of(const std::vector<bool>& branches) {
  std::string margin;
  for (std::size_t level = 0; level + 1 < branches.size(); ++level) {
    margin += branches[level] ? "│   " : "    ";
  }
  return branches.empty() ? "" : margin + (branches.back() ? "├── " : "└── ");
}

void write_outline(const Sheet::Question& question, bool is_key, Document& document) {
  const auto branches = worksheet::branches_of(question.lines);
  std::vector<std::string> texts;
  int width = 0;
  for (const Sheet::Line& line : question.lines) {
    const std::string margin = question.shape == Sheet::Shape::tree
                                   ? margin_of(branches[texts.size()])
                                   : std::string(2 * line.depth, ' ');
    width = std::max(width, display_width(texts.emplace_back(margin + text_of(line, is_key))));
  }
  for (std::size_t row = 0; row < texts.size(); ++row) {
    const bool marked = is_key && question.lines[row].has_blank();
    document.line(marked ? fmt::format("{:<{}}  <--", texts[row], width) : texts[row]);
  }
}

void write_lines(const std::vector<Sheet::Line>& lines, bool is_key, Document& document) {
  const auto is_spare = [](const Sheet::Piece& piece) {
    return piece.is_blank() && piece.text.empty();
  };
  for (const Sheet::Line& line : lines) {
    if (!is_key || std::ranges::none_of(line.pieces, is_spare))
      document.line(text_of(line, is_key));
  }
}

void write_body(const Sheet& sheet, const Sheet::Question& question, Document& document) {
  if (question.is_indented()) {
    write_outline(question, sheet.is_key, document);
  } else {
    write_lines(question.lines, sheet.is_key, document);
  }
  if (question.drawing) {
    for (const std::string& line : question.drawing->lines) {
      document.line(line.substr(0, line.find_last_not_of(' ') + 1));
    }
  }
  if (question.closing.empty()) return;
  document.line("");
  write_lines(question.closing, sheet.is_key, document);
}

void write_sheet(const Sheet& sheet, Format format, Writer& out) {
  Document document(out, format);
  if (format == Format::markdown) {
    out << "# " << markdown_text(sheet.title) << "\n\n";
  } else {
    document.heading(sheet.title);
  }
  document.paragraph(sheet.label() + ", " + counted(sheet.marks(), "mark"));
  if (!sheet.is_key) {
    document.paragraph("Name: " + std::string(40, '_'));
    document.paragraph("Student number: " + std::string(30, '_'));
    for (const std::string& line : sheet.code) document.line(line);
    for (const std::string& note : sheet.notes) document.paragraph(folded(note, document));
  }
  int number = 0;
  for (const Sheet::Question& question : sheet.questions) {
    document.heading(fmt::format("Question {} ({})", ++number, counted(question.marks, "mark")));
    document.paragraph(folded(question.prompt, document));
    write_body(sheet, question, document);
  }
  document.finish();
}

/// What the student should write, in reading order, each on a line.
std::string answers_of(const Sheet::Question& question) {
  std::vector<std::string_view> answers;
  for (const auto* lines : {&question.lines, &question.closing}) {
    for (const Sheet::Line& line : *lines) {
      for (const Sheet::Piece& piece : line.pieces) {
        if (piece.is_blank() && !piece.text.empty()) answers.push_back(piece.text);
      }
    }
  }
  if (question.drawing && !question.drawing->words.empty())
    answers.push_back(question.drawing->words);
  return joined(answers, "\n");
}

void write_key_table(std::span<const Sheet> keys, Writer& out) {
  Document document(out, Format::csv);
  Table table(document, {{"sheet"}, {"question"}, {"marks"}, {"prompt"}, {"answer"}});
  for (const Sheet& key : keys) {
    int number = 0;
    for (const Sheet::Question& question : key.questions) {
      table.row(std::array{fmt::format("{} ({})", key.copy, key.stamp), std::to_string(++number),
                           std::to_string(question.marks), question.prompt, answers_of(question)});
    }
  }
  table.finish();
}

}  // namespace

void write_sheets(std::span<const Sheet> sheets, Format format, Writer& out) {
  if (format == Format::csv) return write_key_table(sheets, out);
  for (const Sheet& sheet : sheets) {
    // A form feed starts a new page on a printer.
    if (&sheet != sheets.data()) out << (format == Format::text ? "\f\n" : "\n---\n\n");
    write_sheet(sheet, format, out);
  }
}

}  // namespace unfold
