// Two programs' runs beside each other.
#include <algorithm>

#include "unfold/app/with/comparison.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold {
namespace {

/// Takes the first line off the text, with its line feed.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  text.remove_prefix(line.size());
  return line;
}

std::size_t line_count(std::string_view text) {
  return std::ranges::count(text, '\n') + (text.empty() || text.ends_with('\n') ? 0 : 1);
}

std::string shown(std::string_view line) {
  return excerpt(line.substr(0, line.size() - (line.ends_with('\n') ? 1 : 0)));
}

class TwoRuns {
 public:
  TwoRuns(const Printout& left, const Printout& right, Document& document)
      : sides_{&left, &right}, document_(document), csv_(document.format() == Format::csv) {
    const std::string& text = left.text();
    if (text == right.text()) return;
    offset_ = std::ranges::mismatch(text, right.text()).in1 - text.begin();
    first_difference_ = 1 + std::ranges::count(std::string_view(text).substr(0, offset_), '\n');
  }

  bool agree() const { return first_difference_ == 0; }

  void write_lines(const Range& range) {
    std::vector<Column> columns = {
        {csv_ ? "line" : "Line", display_width(range.last.text()), true}};
    for (const Printout* side : sides_) {
      Column& column = columns.emplace_back(Column{side->run().title()});
      for (std::string_view rest = side->text(); !rest.empty();) {
        column.width = std::max(column.width, display_width(shown(take_line(rest))));
      }
    }
    columns.push_back({csv_ ? "agree" : "Difference"});
    Table table(document_, columns);
    std::string_view left_rest = sides_[0]->text();
    std::string_view right_rest = sides_[1]->text();
    for (std::size_t number = 1; number <= range.last; ++number) {
      const std::string_view left = take_line(left_rest);
      const std::string_view right = take_line(right_rest);
      if (number < range.first) continue;
      const bool first = number == first_difference_;
      table.row(
          std::array{std::to_string(number), shown(left), shown(right), note(left, right, first)},
          first ? Ink::bad : Ink::plain);
    }
    if (csv_)
      table.row(std::array<std::string, 4>{"total", cost(0), cost(1), agree() ? "yes" : "no"});
    table.finish();
  }

  void write_ending() {
    if (!csv_) write_verdict();
    std::vector<Column> columns = {{csv_ ? "program" : "Program"},
                                   {csv_ ? "lines" : "Lines", 0, true},
                                   {csv_ ? "calls" : "Calls", 0, true},
                                   {csv_ ? "greatest_depth" : "Greatest depth", 0, true}};
    if (csv_) columns.push_back({"agree"});
    std::vector<std::vector<std::string>> rows;
    for (const Printout* side : sides_) {
      const Size& size = side->run().source->size();
      rows.push_back({side->run().title(), std::to_string(line_count(side->text())),
                      size.calls.text(), std::to_string(size.depth)});
      if (csv_) rows.back().emplace_back(agree() ? "yes" : "no");
    }
    write_table(document_, columns, rows);
  }

 private:
  std::string note(std::string_view left, std::string_view right, bool first) const {
    if (csv_) return left == right ? "yes" : "no";
    if (left == right) return "";
    const std::string kind = left.empty()                      ? "extra"
                             : right.empty()                   ? "missing"
                             : trimmed(left) == trimmed(right) ? "white space"
                                                               : "text";
    return first ? kind + "  <-- first difference" : kind;
  }

  std::string cost(int side) const {
    const Size& size = sides_[side]->run().source->size();
    return fmt::format("calls {}\ngreatest depth {}", size.calls, size.depth);
  }

  void write_verdict() {
    if (agree()) {
      const std::size_t lines = line_count(sides_[0]->text());
      return document_.paragraph(
          lines == 0
              ? "The outputs agree: neither prints anything."
              : fmt::format("The outputs agree: both print the same {}.", counted(lines, "line")),
          Ink::good);
    }
    document_.paragraph(fmt::format("The outputs differ, first at line {}.", first_difference_),
                        Ink::bad);
    for (const Printout* side : sides_) {
      if (side->run().source->size().calls == 0 || offset_ >= side->text().size()) continue;
      write_own_stack(side->run().title(), *side, side->line_at_byte(offset_), document_);
    }
  }

  std::array<const Printout*, 2> sides_;
  Document& document_;
  bool csv_;
  std::size_t offset_ = 0;
  std::size_t first_difference_ = 0;
};

}  // namespace

std::size_t lines_to_compare(const Printout& left, const Printout& right) {
  return std::max(line_count(left.text()), line_count(right.text()));
}

bool write_run_comparison(const Printout& left, const Printout& right,
                          const std::optional<Range>& lines, Document& document) {
  TwoRuns runs(left, right, document);
  if (lines) runs.write_lines(*lines);
  if (!lines || document.format() != Format::csv) runs.write_ending();
  return runs.agree();
}

}  // namespace unfold
