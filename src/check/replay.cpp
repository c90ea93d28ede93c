#include "unfold/check/replay.hpp"

#include <map>

#include "unfold/core/words.hpp"
#include "unfold/hanoi/guide.hpp"

namespace unfold {
namespace check {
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

/// Makes the moves while `accepts(move, disk, pegs)`, and returns the pegs. That disk is the one
/// that the move names, or else the one that it takes.
template <typename Accept>
Pegs play(const Reading& reading, const Grade& grade, Accept accepts) {
  const int count = grade.puzzle.peg_count();
  Pegs pegs(grade.puzzle.rules().start, count);
  reading.each_move([&](const ListedMove& listed, std::size_t line) {
    const int disk = listed.label == ListedMove::unlabelled
                         ? pegs.top(listed.from)
                         : grade.numbering->size_of(listed.label, grade.puzzle.disks);
    Peg from = listed.from;
    if (from == ListedMove::unnamed) {  // The peg that holds the disk, or else the first.
      for (from = count - 1; from > 0 && !std::ranges::contains(pegs[from], disk);) --from;
    }
    if (!accepts(PlayedMove{{pegs.top(from), from, listed.to}, line, listed.text}, disk, pegs))
      return false;
    pegs.move(from, listed.to);
    return true;
  });
  return pegs;
}

Grade replay_as_numbered(const Reading& reading, Grade grade, std::optional<Numbering> numbering) {
  grade.numbering = numbering;
  if (numbering) grade.puzzle.conventions.largest_is_one = numbering->from_largest;
  const Rules rules = grade.puzzle.rules();
  std::uint64_t number = 0;
  Arrangement end = rules.start;
  play(reading, grade, [&](const PlayedMove& played, int disk, const Pegs& pegs) {
    const auto [top, from, to] = played.move;
    ++number;
    if (disk == top && pegs.allows(from, to) && rules.allows(from, to)) {
      end[disk - 1] = to;
    } else {
      grade.first_illegal = {number, played.line, excerpt(played.text),
                             broken_rule({disk, from, to}, pegs, grade.puzzle), pegs};
    }
    return !grade.first_illegal;
  });
  grade.verdict = Verdict::illegal;
  if (grade.first_illegal) return grade;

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
  Guide guide(grade.puzzle.rules());
  if (!guide.knows_the_way()) return;
  const std::uint64_t illegal = grade.first_illegal ? grade.first_illegal->move : UINT64_MAX;
  Fault fault{.move = 1};
  const Pegs pegs = play(reading, grade, [&](const PlayedMove& played, int, const Pegs&) {
    if (fault.move == illegal) grade.expected = guide.advice();
    if (guide.follow(played.move.from, played.move.to)) {
      ++fault.move;
    } else {
      fault = {fault.move, played.line, excerpt(played.text)};
    }
    return fault.line == 0;
  });
  if (fault.line == 0 && guide.advice().disk == 0) return;
  if (fault.move <= illegal) {
    fault.pegs = pegs;
    grade.expected = guide.advice();
  }
  grade.first_departure = std::move(fault);
}

}  // namespace check

std::vector<PlayedMove> played_moves(const Graded& graded) {
  const auto& illegal = graded.grade.first_illegal;
  std::vector<PlayedMove> moves;
  check::play(graded.reading, graded.grade, [&](const PlayedMove& played, int, const Pegs&) {
    moves.push_back(played);
    return !illegal || moves.size() < illegal->move;
  });
  return moves;
}

}  // namespace unfold
