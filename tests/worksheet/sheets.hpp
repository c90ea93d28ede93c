// Reads a sheet's model as a person reads the page.
#pragma once

#include <algorithm>
#include <set>

#include "support/shell.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"
#include "unfold/views/sheets/plan.hpp"

namespace unfold::test {

inline WorksheetPlan homework(int disks, int base, std::uint64_t seed, int copies) {
  return {.run = run_of({disks, {.base = base}}), .seed = seed, .copies = copies};
}

/// The puzzle's questions, in their order on a sheet.
enum class Exercise { tree, trace, moves, move, pegs, stack, count, mistake };

inline const Sheet::Question& question(const Sheet& all_eight, Exercise exercise) {
  return all_eight.questions.at(static_cast<std::size_t>(exercise));
}

inline std::string text_of(const Sheet::Line& line) {
  std::string text(2 * static_cast<std::size_t>(line.depth), ' ');
  for (const Sheet::Piece& piece : line.pieces) text += piece.text;
  return text;
}

inline std::string text_of(const std::vector<Sheet::Line>& lines) {
  std::string text;
  for (const Sheet::Line& line : lines) text += text_of(line) + '\n';
  return text;
}

inline std::vector<std::string> answers_in(const std::vector<Sheet::Line>& lines) {
  std::vector<std::string> answers;
  for (const Sheet::Line& line : lines) {
    for (const Sheet::Piece& piece : line.pieces) {
      if (piece.is_blank() && !piece.text.empty()) answers.push_back(piece.text);
    }
  }
  return answers;
}

/// Its first call may be given.
inline std::vector<std::string> stack_in(const Sheet::Question& asked) {
  std::vector<std::string> calls;
  for (const Sheet::Line& line : asked.lines) calls.push_back(text_of(line));
  std::erase(calls, "");
  return calls;
}

/// Sentences such as "TH(2, A, B, C): TH(1, A, C, B)" and "fib(3) = 2".
struct Statements {
  std::set<std::string> given;
  std::set<std::string> blank;
  std::set<std::string> opened;  ///< the calls whose parts are there to see

  void add_tree(const std::vector<Sheet::Line>& lines) {
    std::vector<std::string> open;
    for (const Sheet::Line& line : lines) {
      open.resize(line.depth);
      const Sheet::Piece& part = line.is_leaf ? line.pieces.back() : line.pieces.front();
      if (!open.empty()) {
        add(open.back() + ": ", part);
        opened.insert(open.back());
      }
      if (line.pieces.size() >= 3) add(part.text + " = ", line.pieces[2]);
      open.push_back(part.text);
    }
  }

  void add(const std::string& subject, const Sheet::Piece& piece) {
    if (piece.text == "?") return;
    (piece.is_blank() ? blank : given).insert(subject + piece.text);
  }

  void add_stack(const std::vector<std::string>& stack) {
    for (std::size_t level = 1; level < stack.size(); ++level) {
      blank.insert(stack[level - 1] + ": " + stack[level]);
    }
  }

  std::vector<std::string> given_away() const {
    std::vector<std::string> both;
    std::ranges::set_intersection(given, blank, std::back_inserter(both));
    return both;
  }
};

}  // namespace unfold::test
