#include "unfold/hanoi/commentary.hpp"

#include <fmt/format.h>

#include "unfold/core/words.hpp"

namespace unfold {
namespace {

/// The line that made the call on top of the stack.
int call_site(const Step& step, const Code& code) {
  if (step.stack.size() < 2) return 0;
  const bool first = step.stack.back().at.moves == step.stack[step.stack.size() - 2].at.moves;
  return (first ? code.first_call : code.second_call) + 1;
}

std::string about_start(const PuzzleSource& source) {
  const int disks = source.puzzle().disks;
  if (disks == 0) return "There is nothing to move.";
  return fmt::format("The task is to {}.", source.task_in_words(source.call(disks, 0, 2)));
}

std::string about_call(const Step& step, const PuzzleSource& source) {
  if (source.task(step.running()).disk == 0) {
    return "This is a base case: there is nothing to move.";
  }
  const std::string task = source.task_in_words(step.running());
  if (step.stack.size() == 1) return fmt::format("The first call is to {}.", task);
  return fmt::format("{} pauses, and this call is to {}.", caller_of(step), task);
}

std::string about_move(const Step& step, const PuzzleSource& source) {
  const Puzzle& puzzle = source.puzzle();
  const auto [disk, from, to] = step.leaf->move;
  const std::string_view maker = source.call(disk, from, to).text;
  if (step.moves == source.size().moves) {
    return fmt::format("{} makes the last move, and the tower stands on {}.", maker,
                       puzzle.peg_name(to));
  }
  if (disk == 1) return fmt::format("{} has only the smallest disk to move.", maker);
  return fmt::format("{} has put {} aside on {}, so disk {} is free to move.", maker,
                     counted(disk - 1, "smaller disk"), puzzle.peg_name(3 - from - to),
                     puzzle.disk_label(disk));
}

std::string about_return(const Step& step) {
  const Count& moves = step.running().size.moves;
  return fmt::format(
      "It made {}, and {}.", moves == 0 ? "no move" : counted(moves, "move"),
      step.stack.size() == 1 ? "the puzzle is solved" : std::string(caller_of(step)) + " goes on");
}

}  // namespace

Narration comment_on(const Step& step, const PuzzleSource& source, const Code& code) {
  switch (step.kind) {
    case Step::Kind::call:
      return {.headline = fmt::format("Call {}", step.running().text),
              .sentence = about_call(step, source),
              .line = code.test + 1,
              .paused_line = call_site(step, code)};
    case Step::Kind::leaf:
      return {.headline = step.leaf->text(step.moves),
              .sentence = about_move(step, source),
              .line = (step.leaf->move.disk == 1 ? code.base_move : code.move) + 1};
    case Step::Kind::leave:
      return {.headline = fmt::format("{} returns", step.running().text),
              .sentence = about_return(step),
              .line = code.end + 1,
              .paused_line = call_site(step, code)};
    case Step::Kind::fold: return {.line = call_site(step, code)};
    default: return {.sentence = about_start(source)};
  }
}

}  // namespace unfold
