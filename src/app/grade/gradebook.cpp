#include "unfold/app/grade/gradebook.hpp"

#include <algorithm>

#include "unfold/core/escape.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

std::vector<std::vector<std::string>> csv_rows(std::string_view text, char separator) {
  std::vector<std::vector<std::string>> rows = {{""}};
  bool quoted = false;
  for (const char byte : text) {
    if (byte == '"') quoted = !quoted;
    if (!quoted && byte == '\n') {
      rows.push_back({""});
    } else if (!quoted && byte == separator) {
      rows.back().emplace_back();
    } else if (quoted || byte != '\r') {
      rows.back().back() += byte;
    }
  }
  std::erase_if(rows, [](const auto& row) { return row.size() == 1 && trimmed(row[0]).empty(); });
  return rows;
}

/// A cell's text, in lower case for comparing.
std::string plain_cell(std::string cell) {
  std::erase(cell, '"');
  return lower_case(trimmed(cell));
}

/// The 123 of `Participant 123`.
std::string last_digits(const std::string& cell) {
  const std::string text = plain_cell(cell);
  return text.substr(text.find_last_not_of("0123456789") + 1);
}

/// Reads `10.00` or `10,00`.
std::optional<double> decimal_in(const std::string& cell) {
  const std::string text = plain_cell(cell);
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  const auto whole = Count::parse(text.substr(0, point));
  const std::string fraction = text.substr(std::min(point + 1, text.size())) + "00";
  const auto hundredths = Count::parse(fraction.substr(0, 2));
  if (!whole || !hundredths || !Count::parse(fraction)) return std::nullopt;
  return static_cast<double>(whole->word()) + static_cast<double>(hundredths->word()) / 100;
}

}  // namespace

Gradebook::Gradebook(const std::string& bytes, const std::optional<std::string>& column) {
  const std::string text = decoded(bytes);
  has_mark_ = text != bytes;
  const std::string_view titles = std::string_view(text).substr(0, text.find('\n'));
  line_end_ = titles.ends_with('\r') ? "\r\n" : "\n";
  separator_ = std::ranges::max(std::string_view(",;\t"), {},
                                [&](char mark) { return std::ranges::count(titles, mark); });
  rows_ = csv_rows(text, separator_);
  if (rows_.size() < 2)
    fail("--gradebook has no students; give the CSV file that Canvas or Moodle exports");
  for (Row& row : rows_) row.resize(std::max(row.size(), rows_[0].size()));
  if (column_headed("id")) {
    lay_out_canvas(column);
  } else {
    lay_out_moodle(column);
  }
  if (!plain_cell(full_mark_).empty() && !decimal_in(full_mark_)) {
    fail("--gradebook gives the full mark as {}; write it as a plain number, such as 20.00",
         in_quotes(full_mark_));
  }
}

/// Canvas ends an assignment's heading with its number in brackets.
std::optional<std::size_t> Gradebook::column_headed(std::string_view heading) const {
  const auto squeezed = [](std::string text) {
    std::erase(text, ' ');
    return text;
  };
  const std::string wanted = squeezed(lower_case(heading));
  for (std::size_t column = 0; column < rows_[0].size(); ++column) {
    const std::string title = plain_cell(rows_[0][column]);
    if (squeezed(title) == wanted || squeezed(title.substr(0, title.rfind(" ("))) == wanted)
      return column;
  }
  return std::nullopt;
}

/// Without a name, the only assignment that has no marks yet; or else a new one.
void Gradebook::lay_out_canvas(const std::optional<std::string>& column) {
  id_column_ = column_headed("id").value_or(0);
  for (std::size_t row = 1; row < rows_.size(); ++row) {
    if (std::ranges::contains(rows_[row], "points possible", plain_cell)) points_row_ = row;
  }
  std::vector<std::size_t> unmarked;
  for (std::size_t index = 0; index < rows_[0].size(); ++index) {
    const auto has_mark = [&](const Row& row) {
      return !last_digits(row[id_column_]).empty() && decimal_in(row[index]);  // `EX` is none
    };
    if (plain_cell(rows_[0][index]).ends_with(')') && std::ranges::none_of(rows_, has_mark))
      unmarked.push_back(index);
  }
  if (!column && unmarked.size() > 1)
    fail("--gradebook has {} assignments without marks; name one with --column", unmarked.size());
  const auto found =
      !column && !unmarked.empty() ? unmarked[0] : column_headed(column.value_or("Unfold"));
  grade_column_ = found.value_or(rows_[0].size());
  if (!found) {
    for (Row& row : rows_) row.insert(row.begin() + static_cast<std::ptrdiff_t>(grade_column_), "");
    rows_[0].back() = csv_field(printable(column.value_or("Unfold")));
  }
  if (points_row_) full_mark_ = rows_[*points_row_][grade_column_];
}

/// The headings are translated, but the grade always comes before the full mark.
void Gradebook::lay_out_moodle(const std::optional<std::string>& column) {
  std::optional<std::size_t> found = column_headed(column.value_or("grade"));
  for (std::size_t index = rows_[0].size() - 1; !found && !column && index > 1; --index) {
    const std::string& full = rows_[1][index];
    const auto is_same = [&](const Row& row) { return row[index] == full; };
    if (decimal_in(full) && std::all_of(rows_.begin() + 1, rows_.end(), is_same)) found = index - 1;
  }
  if (!found || last_digits(rows_[1][0]).empty()) {
    fail(
        "--gradebook has no column {}; give Canvas's exported gradebook or Moodle's grading "
        "worksheet, and name the column with --column",
        column ? in_quotes(*column) : "for the grade");
  }
  grade_column_ = *found;
  comment_column_ = column_headed("feedback comments");
  if (grade_column_ + 1 < rows_[1].size()) full_mark_ = rows_[1][grade_column_ + 1];
}

/// By id; or, for a hand-in that has none, the one row with a cell that is its name.
Gradebook::Row* Gradebook::row_of(const HandIn& hand_in) {
  const auto is_theirs = [&](const Row& row) {
    if (!hand_in.id.empty()) return last_digits(row[id_column_]) == hand_in.id;
    return std::ranges::contains(row, lower_case(hand_in.student), plain_cell);
  };
  if (std::count_if(rows_.begin() + 1, rows_.end(), is_theirs) != 1) return nullptr;
  return &*std::find_if(rows_.begin() + 1, rows_.end(), is_theirs);
}

std::vector<std::string> Gradebook::fill(std::span<const Mark> marks, double points) {
  const auto written_as = [&](double number) {
    std::string text = fmt::format("{:.2f}", number);
    if (full_mark_.contains(',')) std::ranges::replace(text, '.', ',');
    return !text.contains(separator_) ? text : '"' + text + '"';
  };
  const std::optional<double> full = decimal_in(full_mark_);
  if (points_row_ && !full) rows_[*points_row_][grade_column_] = written_as(points);
  std::vector<std::string> notes = {fmt::format("the marks are in the column {}, out of {}",
                                                in_quotes(rows_[0][grade_column_]),
                                                full.value_or(points))};
  for (const Mark& mark : marks) {
    Row* row = row_of(*mark.hand_in);
    if (row == nullptr || !mark.is_complete()) {
      notes.push_back(fmt::format("{} is not entered, as {}", mark.hand_in->student,
                                  row == nullptr ? "the gradebook has no row for them"
                                                 : "a case has no verdict: " + mark.note()));
      continue;
    }
    if (plain_cell((*row)[grade_column_]) == "ex") continue;  // excused
    (*row)[grade_column_] = written_as(mark.score() * full.value_or(points));
    if (comment_column_ && plain_cell((*row)[*comment_column_]).empty())
      (*row)[*comment_column_] = csv_field(mark.mistake);
  }
  return notes;
}

void Gradebook::write(Writer& out) const {
  if (has_mark_) out << "\xEF\xBB\xBF";
  for (const Row& row : rows_)
    out << joined({row.begin(), row.end()}, {&separator_, 1}) << line_end_;
}

}  // namespace unfold::app
