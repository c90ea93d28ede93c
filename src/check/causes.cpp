#include "unfold/check/causes.hpp"

#include <algorithm>

#include "unfold/check/optimal.hpp"
#include "unfold/core/words.hpp"

namespace unfold::check {
namespace {

/// Whether each move's pegs are those of `expected(number)`.
template <typename Expected>
bool follows(const Listing& listing, Expected expected) {
  std::uint64_t number = 0;
  bool agrees = true;
  listing.each_move([&](const ListedMove& move, std::size_t) {
    const Move wanted = expected(++number);
    return agrees = wanted.disk != 0 && move.from == wanted.from && move.to == wanted.to;
  });
  return agrees;
}

/// The optimal solution for another tower, or between other pegs.
std::string other_puzzle(const Listing& listing, const Grade& grade) {
  const auto disks = disks_solved_in(grade.moves);
  if (!disks) return {};
  const Puzzle& puzzle = grade.puzzle;
  std::array<Peg, 3> pegs = {0, 1, 2};
  const auto renamed = [&](std::uint64_t number) {
    const Move move = optimal_move(*disks, number);
    return Move{move.disk, pegs[move.from], pegs[move.to]};
  };
  while (!follows(listing, renamed)) {
    if (!std::ranges::next_permutation(pegs).found) return {};
  }
  if (*disks != puzzle.disks) {
    if (pegs != std::array{0, 1, 2} || (*disks == 1 && puzzle.disks > 2)) return {};
    return fmt::format(
        "it is a perfect solution for {}, not {}; check the base case and the first call",
        counted(*disks, "disk"), puzzle.disks);
  }
  if (pegs[0] != 0) {
    return fmt::format(
        "it is optimal from {} to {}, but the disks start on {}; check the order of the pegs",
        puzzle.peg_name(pegs[0]), puzzle.peg_name(pegs[2]), puzzle.peg_name(0));
  }
  return fmt::format(
      "it is optimal, but to {} instead of {}; check the order of the pegs in the first call",
      puzzle.peg_name(1), puzzle.peg_name(2));
}

}  // namespace

std::string likely_cause(const Listing& listing, const Grade& grade) {
  const int disks = grade.puzzle.disks;
  if (grade.moves == 0) return "there are no moves at all";
  if (grade.first_illegal && (!grade.first_departure || grade.first_departure->line == 0)) {
    return "the pegs are right, but the disks' numbers are wrong";
  }
  if (std::string cause = other_puzzle(listing, grade); !cause.empty()) return cause;
  if (grade.first_departure->line == 0) return "every move is right, but the listing stops early";
  if (disks == 0) return {};

  const std::uint64_t length = optimal_length(disks);
  const auto turned = [&](std::uint64_t number) {
    const Move move = optimal_move(disks, number);
    return Move{move.disk, move.to, move.from};
  };
  const auto doubled = [&](std::uint64_t number) { return optimal_move(disks, (number + 1) / 2); };
  const auto again = [&](std::uint64_t number) {
    return optimal_move(disks, (number - 1) % length + 1);
  };
  if (grade.moves == length && follows(listing, turned)) {
    return "each move is printed the wrong way round, with its target as its source";
  }
  if (grade.moves % length == 0 && follows(listing, again)) {
    return fmt::format("the optimal solution is printed {} times", grade.moves / length);
  }
  if (grade.moves == 2 * length && follows(listing, doubled)) return "each move is printed twice";
  if (grade.first_departure->move > length) return "it goes on after the puzzle is solved";
  return {};
}

}  // namespace unfold::check
