#include "unfold/views/steps/terminal.hpp"

#include <algorithm>
#include <utility>

#include "unfold/core/characters.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

constexpr std::size_t terminal_columns = 80;
constexpr std::size_t terminal_tab = 8;

/// `ESC [` runs to a letter, `ESC ]` to a bell or `ESC \`, and any other has one more character.
bool is_whole_escape(std::string_view code) {
  if (code[1] == '[') return code.size() > 2 && code.back() >= '@';
  return code[1] != ']' || code.ends_with('\a') || code.ends_with("\033\\");
}

}  // namespace

void Terminal::print(std::string_view bytes) {
  for_each_character(bytes, [&](char32_t code, std::string_view character) {
    if (!escape_.empty()) {
      escape_ += character;
      if (is_whole_escape(escape_)) obey_escape(std::exchange(escape_, {}));
    } else if (code < ' ' || code == 0x7F) {
      obey(character[0]);
    } else {
      put(printable(character));
    }
  });
}

bool Terminal::take_clearing() { return std::exchange(cleared_, false); }

std::string Terminal::line() const {
  std::string text;
  for (const std::string& cell : cells_) text += cell;
  return text.erase(text.find_last_not_of(' ') + 1);
}

void Terminal::obey(char control) {
  switch (control) {
    case '\n':
      lines_.push_back(line());
      cells_.clear();
      column_ = 0;
      break;
    case '\r': column_ = 0; break;
    case '\b': column_ -= std::min<std::size_t>(column_, 1); break;
    case '\t':
      column_ = std::min(column_ + terminal_tab - column_ % terminal_tab, terminal_columns - 1);
      break;
    case '\033': escape_ = control; break;
    default: break;
  }
}

void Terminal::obey_escape(std::string_view code) {
  code.remove_prefix(1);
  if (code == "[K" || code == "[0K") cells_.resize(std::min(cells_.size(), column_));
  if (code == "[2K") cells_.clear();
  if (code == "[H") column_ = 0;
  if (code == "[2J") {
    cells_.clear();
    lines_.clear();
    cleared_ = true;
  }
}

void Terminal::put(std::string_view character) {
  const auto width = static_cast<std::size_t>(display_width(character));
  if (width == 0) {
    if (column_ > 0 && column_ <= cells_.size()) cells_[column_ - 1] += character;
    return;
  }
  if (column_ + width > terminal_columns) obey('\n');
  cells_.resize(std::max(cells_.size(), column_ + width), " ");
  std::fill_n(&cells_[column_], width, "");
  cells_[column_] = character;
  column_ += width;
}

}  // namespace unfold
