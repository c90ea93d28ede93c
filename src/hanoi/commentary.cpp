#include "unfold/hanoi/commentary.hpp"

#include <fmt/format.h>

#include "unfold/core/words.hpp"
#include "unfold/hanoi/wording.hpp"

namespace unfold {
namespace {

/// The line that made the call on top of the stack.
int call_site(const Step& step, const PuzzleSource& source, const Code& code) {
  if (step.stack.size() < 2) return 0;
  const auto& [caller, caller_at] = step.stack[step.stack.size() - 2];
  const std::span<const Part> parts = source.parts(*caller);
  int place = 0;
  for (Count begun = caller_at.calls + 1;; ++place) {
    if (parts[place].call == nullptr) continue;
    if (begun == step.stack.back().at.calls) break;
    begun += parts[place].call->size.calls;
  }
  return code.marks_of(source.task(*caller)).line_of(parts, place);
}

std::string about_start(const PuzzleSource& source) {
  if (source.puzzle().disks == 0) return "There is nothing to move.";
  const std::string ways = ways_in_words(source.puzzle());
  return fmt::format("The task is to {}.{}{}", task_in_words(source, *source.root()),
                     ways.empty() ? "" : " ", ways);
}

std::string about_call(const Step& step, const PuzzleSource& source) {
  if (source.task(step.running()).n == 0) return "This is a base case: there is nothing to move.";
  const std::string task = task_in_words(source, step.running());
  if (step.stack.size() == 1) return fmt::format("The first call is to {}.", task);
  return fmt::format("{} pauses, and this call is to {}.", caller_of(step), task);
}

/// The call that makes the move is looked up, since a window may hide it from the stack.
Narration about_move(const Step& step, const PuzzleSource& source, const Code& code) {
  const Call* maker = source.root();
  Count before = step.moves - 1;
  int place = source.part_holding(*maker, before);
  while (const Call* inner = source.parts(*maker)[place].call) {
    maker = inner;
    place = source.part_holding(*maker, before);
  }
  Narration told{.headline = step.leaf->text(step.moves),
                 .line = code.marks_of(source.task(*maker)).line_of(source.parts(*maker), place)};
  if (step.moves < source.size().moves) {
    told.sentence = move_in_words(source, *maker, place);
  } else if (const auto peg = tower_peg(source.rules().goal)) {
    told.sentence = fmt::format("{} makes the last move, and the tower stands on {}.", maker->text,
                                source.puzzle().peg_name(*peg));
  } else {
    told.sentence = fmt::format("{} makes the last move, and this is the goal.", maker->text);
  }
  return told;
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
              .line = code.marks_of(source.task(step.running())).first,
              .paused_line = call_site(step, source, code)};
    case Step::Kind::leaf: return about_move(step, source, code);
    case Step::Kind::leave:
      return {.headline = fmt::format("{} returns", step.running().text),
              .sentence = about_return(step),
              .line = code.marks_of(source.task(step.running())).end,
              .paused_line = call_site(step, source, code)};
    case Step::Kind::fold: return {.line = call_site(step, source, code)};
    default: return {.sentence = about_start(source)};
  }
}

}  // namespace unfold
