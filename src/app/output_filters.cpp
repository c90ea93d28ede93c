#include "unfold/app/output_filters.hpp"

#include <algorithm>

#include "unfold/views/text/latex.hpp"

namespace unfold::app {
namespace {

constexpr int digits_that_excel_keeps = 15;

/// Whether a part of some whole rows is a cell, and not just a part of one.
bool is_whole_cell(std::string_view rows, std::size_t start, std::size_t end) {
  const std::size_t row_start = rows.rfind('\n', start) + 1;
  const std::string_view before = rows.substr(row_start, start - row_start);
  return (before.empty() || before.ends_with(',')) && std::ranges::count(before, '"') % 2 == 0 &&
         (end == rows.size() || rows[end] == ',' || rows[end] == '\n');
}

void write_keeping_digits(std::string_view rows, Writer& out) {
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  std::size_t copied = 0;
  for (std::size_t end = 0; end < rows.size();) {
    const auto digits = std::search_n(rows.begin() + end, rows.end(), digits_that_excel_keeps + 1,
                                      true, [&](char byte, bool) { return is_digit(byte); });
    if (digits == rows.end()) break;
    const std::size_t start = digits - rows.begin();
    end = std::find_if_not(digits, rows.end(), is_digit) - rows.begin();
    if (!is_whole_cell(rows, start, end)) continue;
    out << rows.substr(copied, start - copied) << '\'';
    copied = start;
  }
  out << rows.substr(copied);
}

/// Gives its filter only whole lines.
class FilteredOutput : public Output {
 public:
  using Filter = std::function<void(std::string_view lines, Writer& file)>;

  FilteredOutput(std::unique_ptr<Output> file, Filter filter)
      : Output([this](std::string_view bytes) { pass_on(bytes); }),
        file_(std::move(file)),
        filter_(std::move(filter)) {}

  void expect(const Count& bytes, std::string_view remedy) override {
    file_->expect(bytes, remedy);
  }

  Publisher finish() override {
    flush();
    filter_(waiting_, *file_);
    return file_->finish();
  }

 private:
  void pass_on(std::string_view bytes) {
    waiting_ += bytes;
    const std::size_t whole_lines = waiting_.rfind('\n') + 1;
    filter_(std::string_view(waiting_).substr(0, whole_lines), *file_);
    waiting_.erase(0, whole_lines);
    file_->flush();
  }

  std::unique_ptr<Output> file_;
  Filter filter_;
  std::string waiting_;  ///< the start of a line
};

}  // namespace

std::unique_ptr<Output> for_spreadsheets(std::unique_ptr<Output> file) {
  *file << "\uFEFF";
  return std::make_unique<FilteredOutput>(std::move(file), write_keeping_digits);
}

std::unique_ptr<Output> with_engine_note(std::unique_ptr<Output> file, Host& host) {
  const auto watch = [&host, told = false](std::string_view lines, Writer& out) mutable {
    out << lines;
    if (told || !needs_xelatex(lines)) return;
    host.tell("note: this LaTeX has characters that pdflatex cannot show; compile it with xelatex");
    told = true;
  };
  return std::make_unique<FilteredOutput>(std::move(file), watch);
}

}  // namespace unfold::app
