// Mistakes that can be named, since the listing is a perfect answer once they are undone.
#include "unfold/check/replay.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/guide.hpp"
#include "unfold/hanoi/positions.hpp"

namespace unfold::check {
namespace {

/// How a listing may distort a shortest solution.
struct Distortion {
  bool turned = false;
  std::uint64_t each_move = 1;  ///< times that it is printed
  std::uint64_t whole = 1;
};

bool solves(const Reading& reading, const Grade& grade, const Rules& rules,
            const Distortion& distortion = {}) {
  const Count length = rules.fewest_moves();
  if (length * distortion.each_move * distortion.whole != grade.moves) return false;
  const Guide at_start(rules);
  Guide guide = at_start;
  std::uint64_t number = 0;
  ListedMove last;
  bool agrees = guide.knows_the_way();
  reading.each_move([&](ListedMove move, std::size_t) {
    if (distortion.turned) std::swap(move.from, move.to);
    if (number % (length.word() * distortion.each_move) == 0) guide = at_start;
    const bool again = number++ % distortion.each_move != 0;
    agrees = agrees && (again ? move.from == last.from && move.to == last.to
                              : guide.follow(move.from, move.to));
    last = move;
    return agrees;
  });
  return agrees;
}

/// The shortest solution for another tower, between other pegs, or by other rules.
std::string other_puzzle(const Reading& reading, const Grade& grade, const Rules& rules) {
  if (!rules.moves_a_tower()) return {};
  const Puzzle& puzzle = grade.puzzle;
  const auto solves_tower = [&](Ways ways, int disks, Peg from, Peg to) {
    return from != to &&
           solves(reading, grade, {ways, rules.pegs, tower_on(from, disks), tower_on(to, disks)});
  };
  const Peg source = rules.start[0];
  const Peg target = rules.goal[0];
  for (int disks = puzzle.disks > 2 ? 2 : 1; disks < 30; ++disks) {
    if (disks == puzzle.disks || !solves_tower(rules.ways, disks, source, target)) continue;
    return fmt::format(
        "it is a perfect solution for {}, not {}; check the base case and the first call",
        counted(disks, "disk"), puzzle.disks);
  }
  if (rules.ways != Ways::classic && solves_tower(Ways::classic, puzzle.disks, source, target))
    return fmt::format("it solves the classic puzzle, but the rules are {}", name_of(rules.ways));
  for (Peg from = 0; from < rules.pegs; ++from) {
    for (Peg to = 0; to < rules.pegs; ++to) {
      if (rules.pegs > 3 && (from != source || to != grade.tower)) continue;  // Each is a search.
      if (!solves_tower(rules.ways, puzzle.disks, from, to)) continue;
      if (from == source) {
        return fmt::format(
            "it is optimal, but to {} instead of {}; check the order of the pegs in the first call",
            puzzle.peg_name(to), puzzle.peg_name(target));
      }
      return fmt::format(
          "it is optimal from {} to {}, but the disks start on {}; check the order of the pegs",
          puzzle.peg_name(from), puzzle.peg_name(to), puzzle.peg_name(source));
    }
  }
  return {};
}

}  // namespace

std::string likely_cause(const Reading& reading, const Grade& grade) {
  if (grade.moves == 0) return "there are no moves at all";
  const Rules rules = grade.puzzle.rules();
  if (rules.start == rules.goal || (rules.pegs > 3 && !is_searchable(rules))) return {};
  const auto& departure = grade.first_departure;
  if (grade.first_illegal && (!departure || departure->line == 0))
    return "the pegs are right, but the disks' numbers are wrong";
  if (std::string cause = other_puzzle(reading, grade, rules); !cause.empty()) return cause;
  if (departure->line == 0) return "every move is right, but the listing stops early";
  if (solves(reading, grade, rules, {.turned = true}))
    return "each move is printed the wrong way round, with its target as its source";
  const std::uint64_t length = rules.fewest_moves().word();
  if (solves(reading, grade, rules, {.whole = grade.moves / length}))
    return fmt::format("the optimal solution is printed {} times", grade.moves / length);
  if (solves(reading, grade, rules, {.each_move = 2})) return "each move is printed twice";
  return departure->move > length ? "it goes on after the puzzle is solved" : "";
}

}  // namespace unfold::check
