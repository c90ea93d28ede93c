#include "unfold/check/replay.hpp"

#include <map>

#include "unfold/core/words.hpp"
#include "unfold/hanoi/guide.hpp"

namespace unfold::check {
namespace {

/// The numberings that are allowed, with the likeliest first: its range holds the most labels, and
/// its smallest disk moves the most often. Empty if no disk is numbered.
auto numberings_for(const Reading& reading, const Assignment& assignment) {
  const Puzzle& puzzle = assignment.puzzle;
  std::multimap<std::int64_t, Numbering, std::greater<>> by_fit;
  const std::int64_t labelled = reading.sum(
      [](const ListedMove& move) { return move.label != ListedMove::unlabelled ? 1 : 0; });
  for (const Numbering numbering : {Numbering{1}, {0}, {1, true}, {0, true}}) {
    const bool as_set = numbering.from_largest == puzzle.conventions.largest_is_one;
    if (labelled == 0 || (assignment.numbers_disks && !as_set)) continue;
    const std::int64_t fit = reading.sum([&](const ListedMove& move) {
      if (move.label == ListedMove::unlabelled) return 0;
      const int size = numbering.size_of(move.label, puzzle.disks);
      return size < 1 || size > puzzle.disks ? 0 : size == 1 ? 4 : 3;
    });
    // Labels that are mostly out of range speak for no numbering.
    by_fit.emplace(std::max(fit, 2 * labelled), numbering);
  }
  return by_fit;
}

Arrangement arrangement_on(const Pegs& pegs, const Rules& rules) {
  Arrangement arrangement(rules.disks());
  for (Peg peg = 0; peg < rules.pegs; ++peg) {
    for (const int disk : pegs[peg]) arrangement[disk - 1] = peg;
  }
  return arrangement;
}

/// Makes the moves as far as the first illegal one.
Grade replay_as_numbered(const Reading& reading, Grade grade, std::optional<Numbering> numbering) {
  grade.numbering = numbering;
  if (numbering) grade.puzzle.conventions.largest_is_one = numbering->from_largest;
  const Rules rules = grade.puzzle.rules();
  Pegs pegs(rules.start, rules.pegs);
  std::uint64_t number = 0;
  reading.each_move([&](const ListedMove& move, std::size_t line) {
    ++number;
    const Peg from = move.from != ListedMove::unnamed ? move.from : source_of(move, pegs, grade);
    const int disk = move.label == ListedMove::unlabelled
                         ? pegs.top(from)
                         : numbering->size_of(move.label, grade.puzzle.disks);
    if (disk != pegs.top(from) || !pegs.allows(from, move.to) || !rules.allows(from, move.to)) {
      grade.first_illegal = {number, line, excerpt(move.text),
                             broken_rule({disk, from, move.to}, pegs, grade.puzzle), pegs};
      return false;
    }
    pegs.move(from, move.to);
    return true;
  });
  grade.verdict = Verdict::illegal;
  if (grade.first_illegal) return grade;

  const Arrangement end = arrangement_on(pegs, rules);
  grade.moves_needed = rules.distance(end);
  grade.tower = tower_peg(end);
  if (end == rules.goal) {
    grade.verdict = number <= rules.fewest_moves() ? Verdict::optimal : Verdict::longer;
  } else {
    const bool elsewhere = grade.tower && end != rules.start && tower_peg(rules.goal);
    grade.verdict = elsewhere ? Verdict::wrong_target : Verdict::unfinished;
  }
  return grade;
}

}  // namespace

std::string broken_rule(const Move& move, const Pegs& pegs, const Puzzle& puzzle) {
  const std::string& source = puzzle.peg_name(move.from);
  const int top = pegs.top(move.from);
  if (move.from == move.to)
    return fmt::format("a disk must go to another peg, not from {0} to {0}", source);
  if (top == 0) return fmt::format("there is no disk on {} to move", source);
  if (move.disk < 1 || move.disk > puzzle.disks)
    return fmt::format("there is no such disk among {}", counted(puzzle.disks, "disk"));
  if (move.disk != top) {
    return fmt::format("only the top disk of {} may move, and that is disk {}, not disk {}", source,
                       puzzle.disk_label(top), puzzle.disk_label(move.disk));
  }
  if (const Rules rules = puzzle.rules(); !rules.allows(move.from, move.to)) {
    return fmt::format("by the {} rules, no disk may go straight from {} to {}",
                       name_of(rules.ways), source, puzzle.peg_name(move.to));
  }
  return fmt::format("disk {} may not go on the smaller disk {}", puzzle.disk_label(top),
                     puzzle.disk_label(pegs.top(move.to)));
}

Grade replay(const Reading& reading, const Assignment& assignment) {
  Grade blank{.puzzle = assignment.puzzle, .moves = reading.move_count()};
  std::ranges::copy(reading.names, blank.puzzle.conventions.pegs.begin());
  std::optional<Grade> likeliest;
  for (const auto& [fit, numbering] : numberings_for(reading, assignment)) {
    Grade grade = replay_as_numbered(reading, blank, numbering);
    if (!grade.first_illegal) return grade;
    if (!likeliest) likeliest = std::move(grade);
  }
  return likeliest ? std::move(*likeliest) : replay_as_numbered(reading, blank, std::nullopt);
}

void find_departure(const Reading& reading, Grade& grade) {
  if (grade.verdict == Verdict::optimal) return;
  const Rules rules = grade.puzzle.rules();
  Guide guide(rules);
  if (!guide.knows_the_way()) return;
  Pegs pegs(rules.start, rules.pegs);
  const std::uint64_t illegal = grade.first_illegal ? grade.first_illegal->move : UINT64_MAX;
  Fault fault{.move = 1};
  reading.each_move([&](const ListedMove& move, std::size_t line) {
    if (fault.move == illegal) grade.expected = guide.advice();
    const Peg from = source_of(move, pegs, grade);
    if (!guide.follow(from, move.to)) {
      fault = {fault.move, line, excerpt(move.text)};
      return false;
    }
    pegs.move(from, move.to);
    ++fault.move;
    return true;
  });
  if (fault.line == 0 && guide.advice().disk == 0) return;
  if (fault.move <= illegal) {
    fault.pegs = pegs;
    grade.expected = guide.advice();
  }
  grade.first_departure = std::move(fault);
}

Peg source_of(const ListedMove& move, const Pegs& pegs, const Grade& grade) {
  if (move.from != ListedMove::unnamed) return move.from;
  const int disk = grade.numbering.value_or(Numbering()).size_of(move.label, grade.puzzle.disks);
  for (Peg peg = 1; peg < std::ssize(grade.puzzle.conventions.pegs); ++peg) {
    if (std::ranges::contains(pegs[peg], disk)) return peg;
  }
  return 0;
}

}  // namespace unfold::check
