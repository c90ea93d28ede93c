#include "unfold/hanoi/wording.hpp"

#include "unfold/core/words.hpp"
#include "unfold/hanoi/routes.hpp"

namespace unfold {
namespace {

/// With more pegs, a call may leave the smallest disks alone, and then says which it moves.
std::string disks_in_words(const Puzzle& puzzle, const Subtask& task) {
  if (task.smaller == 0) return counted(task.n, "disk");
  const int top = puzzle.disk_label(task.smaller + 1);
  const int bottom = puzzle.disk_label(task.largest());
  if (task.n == 1) return fmt::format("disk {}", top);
  return fmt::format("disks {} to {}", std::min(top, bottom), std::max(top, bottom));
}

std::string spares_in_words(const PuzzleSource& source, const Subtask& task) {
  std::string text = source.puzzle().peg_name(task.via);
  const std::span<const Peg> more = source.recursion().more_spares(task.pegs);
  for (const Peg& peg : more) {
    text.append(&peg == &more.back() ? " and " : ", ").append(source.puzzle().peg_name(peg));
  }
  return text;
}

}  // namespace

std::string ways_in_words(const Puzzle& puzzle) {
  const std::vector<std::string>& pegs = puzzle.conventions.pegs;
  if (puzzle.variant.ways == Ways::classic) return "";
  return fmt::format(
      fmt::runtime(puzzle.variant.ways == Ways::cyclic
                       ? "A disk may go only from {0} to {1}, {1} to {2}, or {2} to {0}."
                       : "A disk may go only between {0} and {1}, or {1} and {2}."),
      pegs[0], pegs[1], pegs[2]);
}

std::string task_in_words(const PuzzleSource& source, const Call& call) {
  const Puzzle& puzzle = source.puzzle();
  const Subtask& task = source.task(call);
  if (task.n == 0) return "nothing to move";
  const std::string disks = disks_in_words(puzzle, task);
  const std::string& from = puzzle.peg_name(task.from);
  const std::string& to = puzzle.peg_name(task.to);
  switch (task.routine) {
    case Routine::gather: return fmt::format("gather {} on {}", disks, to);
    case Routine::spread: return fmt::format("take {} from {} to the goal", disks, from);
    case Routine::rearrange: return fmt::format("take {} from the start to the goal", disks);
    default:
      return fmt::format("move {} from {} to {}, {} {}", disks, from, to,
                         source.rules().allows(task.from, task.to) ? "using" : "by way of",
                         spares_in_words(source, task));
  }
}

std::string move_in_words(const PuzzleSource& source, const Call& maker, int place) {
  const Puzzle& puzzle = source.puzzle();
  const Subtask& task = source.task(maker);
  const auto [disk, from, to] = source.parts(maker)[place].move;
  const int label = puzzle.disk_label(disk);
  if (!source.rules().allows(task.from, task.to) && task.routine < Routine::gather &&
      to == task.via) {
    return fmt::format("{} may not take disk {} straight to {}, so the disk stops on {}.",
                       maker.text, label, puzzle.peg_name(task.to), puzzle.peg_name(to));
  }
  if (task.routine == Routine::rearrange && to != source.rules().goal[disk - 1]) {
    return fmt::format("{} takes disk {} to {} first: the smaller disks then need fewer moves.",
                       maker.text, label, puzzle.peg_name(to));
  }
  if (task.n == 1) {
    return fmt::format("{} has only {} to move.", maker.text,
                       disk == 1 ? "the smallest disk" : fmt::format("disk {}", label));
  }
  return fmt::format("{} has put {} aside on {}, so disk {} is free to move.", maker.text,
                     counted(task.n - 1, "smaller disk"),
                     puzzle.peg_name(source.rules().pegs == 3 ? third_peg(from, to) : task.via),
                     label);
}

}  // namespace unfold
