#include "unfold/views/sheets/sheet.hpp"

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

Sheet without_answers(Sheet key) {
  key.is_key = false;
  for (Sheet::Question& question : key.questions) {
    if (question.pegs) question.pegs = Pegs(0);
    empty_blanks(question.lines);
    empty_blanks(question.closing);
  }
  return key;
}

}  // namespace unfold
