#include "unfold/views/text/table.hpp"

#include <algorithm>
#include <utility>

#include "unfold/core/escape.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/latex.hpp"

namespace unfold {
namespace {

constexpr int gutter = 3;
constexpr std::string_view end_tabular = "\\hline\\end{tabular}\\unfoldpar}\\medskip\n";
constexpr std::string_view begin_tabular = "{\\small\\noindent\\unfoldtable\n";
// A tabular cannot break across pages, and longtable would need a line in the user's preamble.
constexpr int lines_on_a_page = 44;
constexpr int lines_on_a_slide = 14;

int line_count(std::span<const std::string> cells) {
  std::ptrdiff_t breaks = 0;
  for (const std::string& cell : cells) breaks = std::max(breaks, std::ranges::count(cell, '\n'));
  return static_cast<int>(breaks) + 1;
}

}  // namespace

Table::Table(Document& document, std::vector<Column> columns)
    : out_(document.out()), format_(document.format()), columns_(std::move(columns)) {
  for (Column& column : columns_)
    column.width = std::max(column.width, display_width(column.title));
  document.begin_block();
  begin();
}

void Table::begin() {
  std::vector<std::string> titles;
  std::vector<std::string> rules;
  std::string alignment;
  for (const Column& column : columns_) {
    titles.push_back(column.title);
    rules.emplace_back(column.width, '-');
    alignment += column.numeric ? 'r' : 'l';
  }
  if (format_ == Format::latex) {
    out_ << R"(\def\unfoldtable{\begin{tabular}{)" << alignment << "}\\hline\n";
  }
  write_row(titles, Ink::strong);
  if (format_ == Format::text) write_row(rules, Ink::muted);
  if (format_ == Format::latex) out_ << "\\hline}%\n" << begin_tabular;
  if (format_ == Format::markdown) {
    for (const Column& column : columns_) out_ << (column.numeric ? "| --: " : "| --- ");
    out_ << "|\n";
  }
}

void Table::row(std::span<const std::string> cells, Ink ink) {
  const int height = line_count(cells);
  const bool is_apart = lines_ > 0 && (height > 1 || last_row_was_tall_);
  if (format_ == Format::text && is_apart) out_ << '\n';
  if (format_ == Format::latex && lines_ > 0) {
    if (lines_ + height > lines_on_a_page) {
      out_ << end_tabular << begin_tabular;
      lines_ = slide_lines_ = 0;
    } else if (slide_lines_ + height > lines_on_a_slide) {
      out_ << (is_apart ? "\\unfoldslide{\\hline}\n" : "\\unfoldslide{}\n");
      slide_lines_ = 0;
    } else if (is_apart) {
      out_ << "\\hline\n";
    }
  }
  write_row(cells, ink);
  lines_ = std::min(lines_ + height, lines_on_a_page);
  slide_lines_ = std::min(slide_lines_ + height, lines_on_a_slide);
  last_row_was_tall_ = height > 1;
}

void Table::write_row(std::span<const std::string> cells, Ink ink) {
  if (format_ == Format::markdown || format_ == Format::csv) return write_joined(cells);
  const bool coloured = format_ == Format::text && ink != Ink::plain;
  if (coloured) out_ << ink;
  write_lines(cells);
  if (coloured) out_ << Ink::plain;
}

void Table::finish() {
  if (format_ == Format::latex) out_ << end_tabular;
}

void Table::write_lines(std::span<const std::string> cells) {
  std::vector<std::string_view> rest(cells.begin(), cells.end());
  for (int lines = line_count(cells); lines > 0; --lines) {
    for (std::size_t index = 0; index < rest.size(); ++index) {
      const std::string_view line = rest[index].substr(0, rest[index].find('\n'));
      write_cell(columns_[index], line, index == 0);
      rest[index].remove_prefix(std::min(line.size() + 1, rest[index].size()));
    }
    out_ << (format_ == Format::latex ? " \\\\\n" : "\n");
  }
}

void Table::write_cell(const Column& column, std::string_view text, bool first) {
  if (format_ == Format::latex) {
    out_ << (first ? "" : " & ") << latex_text(text);
    return;
  }
  // Padding is owed until there is text after it, so that no line ends in spaces.
  const int padding = std::max(0, column.width - display_width(text));
  owed_spaces_ = (first ? 0 : owed_spaces_ + gutter) + (column.numeric ? padding : 0);
  if (!text.empty()) out_.spaces(std::exchange(owed_spaces_, 0)) << text;
  if (!column.numeric) owed_spaces_ += padding;
}

void Table::write_joined(std::span<const std::string> cells) {
  for (const std::string& cell : cells) {
    if (format_ == Format::csv) {
      out_ << (&cell == cells.data() ? "" : ",") << csv_field(joined(split(cell, '\n'), "; "));
    } else {
      out_ << "| " << joined(split(markdown_text(cell), '\n'), "<br>") << ' ';
    }
  }
  out_ << (format_ == Format::csv ? "\n" : "|\n");
}

void write_table(Document& document, std::vector<Column> columns,
                 const std::vector<std::vector<std::string>>& rows) {
  for (const auto& row : rows) {
    for (std::size_t index = 0; index < row.size(); ++index) {
      for (const std::string_view line : split(row[index], '\n')) {
        columns[index].width = std::max(columns[index].width, display_width(line));
      }
    }
  }
  Table table(document, std::move(columns));
  for (const auto& row : rows) table.row(row);
  table.finish();
}

}  // namespace unfold
