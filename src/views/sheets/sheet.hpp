// One model of a worksheet feeds every format. All its text is printable.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "unfold/views/figure/theme.hpp"

namespace unfold {

struct Sheet {
  /// Text that is given, or a blank.
  struct Piece {
    std::string text;  ///< for a blank, its answer
    int room = 0;      ///< a blank's width in columns, which never depends on its answer

    bool is_blank() const { return room > 0; }
  };

  struct Line {
    std::vector<Piece> pieces;
    int depth = 0;
    bool is_leaf = false;  ///< in a tree or a trace: a move or a printed line, and not a call

    bool has_blank() const { return std::ranges::any_of(pieces, &Piece::is_blank); }
  };

  struct Drawing {
    std::string words;               ///< on one line, if it is an answer
    std::vector<std::string> lines;  ///< in a fixed-width font
    Extent extent;                   ///< on paper, where it may get a narrower box
    std::function<void(Canvas&, const Theme&, const Box&)> draw;
  };

  /// What a question's lines are. Those of a `list` may be set in columns.
  enum class Shape { form, list, trace, tree };

  struct Question {
    std::string prompt;
    Shape shape = Shape::form;
    std::vector<Line> lines;
    std::optional<Drawing> drawing;  ///< as the student should leave it
    std::optional<Drawing> outline;  ///< and as the student finds it
    std::vector<Line> closing;       ///< a form that comes after the lines
    int marks = 1;                   ///< which never tell how long the answer is
    int steps = 0;                   ///< how far the student must go to reach the answer

    bool is_indented() const { return shape == Shape::tree || shape == Shape::trace; }
  };

  std::string title;
  int copy = 0;
  std::string stamp;  ///< `4F2A`, which only this sheet and its key bear
  bool is_key = true;
  std::vector<std::string> code;
  std::vector<std::string> notes;
  std::vector<Question> questions;

  /// "Sheet 7 (4F2A)" or "Key to sheet 7 (4F2A)"
  std::string label() const;
  /// Of all the questions.
  int marks() const;
};

/// The student's sheet for a key. No format can leak an answer, as none is left in it.
Sheet without_answers(Sheet key);

}  // namespace unfold
