#include "unfold/views/sheets/sheet.hpp"

#include <fmt/format.h>

namespace unfold {
namespace {

void empty_blanks(std::vector<Sheet::Line>& lines) {
  for (Sheet::Line& line : lines) {
    for (Sheet::Piece& piece : line.pieces) {
      if (piece.is_blank()) piece.text.clear();
    }
  }
}

}  // namespace

std::string Sheet::label() const {
  return fmt::format("{} {} ({})", is_key ? "Key to sheet" : "Sheet", copy, stamp);
}

int Sheet::marks() const {
  int total = 0;
  for (const Question& question : questions) total += question.marks;
  return total;
}

Sheet without_answers(Sheet key) {
  key.is_key = false;
  for (Sheet::Question& question : key.questions) {
    question.drawing = question.outline;
    empty_blanks(question.lines);
    empty_blanks(question.closing);
  }
  return key;
}

}  // namespace unfold
