#include "unfold/check/grade.hpp"

#include <algorithm>

#include "unfold/check/causes.hpp"
#include "unfold/check/optimal.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

using namespace check;

/// The numberings that are allowed, with the likeliest first: its range holds the most labels, and
/// its smallest disk moves the most often. Empty if no disk is numbered.
std::vector<Numbering> numberings_for(const Listing& listing, const Assignment& assignment) {
  const int disks = listing.puzzle.disks;
  std::vector<std::pair<Numbering, std::uint64_t>> fits;
  for (const Numbering numbering : {Numbering{1}, {0}, {1, true}, {0, true}}) {
    const bool as_set = numbering.from_largest == assignment.puzzle.conventions.largest_is_one;
    if (as_set || !assignment.numbers_disks) fits.emplace_back(numbering, 0);
  }
  std::uint64_t labelled = 0;
  auto line = listing.transcript->different_lines().begin();
  for (const auto& moves : listing.moves) {
    const std::size_t count = line++->count;
    for (const ListedMove& move : moves) {
      if (move.label == ListedMove::unlabelled) continue;
      labelled += count;
      for (auto& [numbering, fit] : fits) {
        const int size = numbering.size_of(move.label, disks);
        if (size >= 1 && size <= disks) fit += count * (size == 1 ? 4 : 3);
      }
    }
  }
  if (labelled == 0) return {};
  // Labels that are mostly out of range speak for no numbering.
  for (auto& [numbering, fit] : fits) fit = std::max(fit, 2 * labelled);
  std::ranges::stable_sort(fits, std::greater(), [](const auto& fit) { return fit.second; });
  std::vector<Numbering> numberings(fits.size());
  std::ranges::transform(fits, numberings.begin(), [](const auto& fit) { return fit.first; });
  return numberings;
}

/// From the largest disk down: one that is not where it should be takes one move, once those above
/// it have gone to the third peg, and they then take 2^(disk - 1) - 1 to follow it.
Count fewest_moves_left(const Pegs& pegs, int disks) {
  Count moves;
  Peg goal = 2;
  std::array<std::size_t, 3> heights{};
  for (int disk = disks; disk >= 1; --disk) {
    Peg peg = 0;
    while (heights[peg] == pegs[peg].size() || pegs[peg][heights[peg]] != disk) ++peg;
    ++heights[peg];
    if (peg == goal) continue;
    moves += Count::power_of_two(disk - 1);
    goal = 3 - peg - goal;
  }
  return moves;
}

class Replay {
 public:
  Replay(const Listing& listing, std::optional<Numbering> numbering)
      : disks_(listing.puzzle.disks), pegs_(disks_) {
    grade_.puzzle = listing.puzzle;
    grade_.numbering = numbering;
    if (numbering) grade_.puzzle.conventions.largest_is_one = numbering->from_largest;
  }

  /// Returns whether there is more to find.
  bool make(const ListedMove& move, std::size_t line) {
    ++number_;
    const bool labelled = move.label != ListedMove::unlabelled;
    const int size = labelled ? grade_.numbering->size_of(move.label, disks_) : 0;
    const Move expected = optimal_move(disks_, number_);
    const Peg from = move.from != ListedMove::unnamed ? move.from : peg_under(size, expected);
    if (!grade_.first_departure &&
        (from != expected.from || move.to != expected.to || expected.disk == 0)) {
      grade_.first_departure = fault(move, line);
    }
    if (grade_.first_illegal) return !grade_.first_departure;
    if (pegs_.allows(from, move.to) && (!labelled || size == pegs_.top(from))) {
      pegs_.move(from, move.to);
    } else {
      grade_.first_illegal = fault(move, line);
      grade_.first_illegal->broken_rule = broken_rule(move, from, size);
    }
    return true;
  }

  Grade finish() && {
    if (!grade_.first_departure && number_ < optimal_length(disks_)) {
      ++number_;
      grade_.first_departure = fault({}, 0);
    }
    if (!grade_.first_illegal) grade_.moves_needed = fewest_moves_left(pegs_, disks_);
    grade_.verdict = verdict();
    return std::move(grade_);
  }

 private:
  /// The source of a move that names only its disk.
  Peg peg_under(int size, const Move& expected) const {
    if (grade_.first_illegal)
      return size == expected.disk ? expected.from : (expected.from + 1) % 3;
    for (const Peg peg : {1, 2}) {
      if (std::ranges::count(pegs_[peg], size) > 0) return peg;
    }
    return 0;
  }

  Fault fault(const ListedMove& move, std::size_t line) const {
    Fault fault{.move = number_, .line = line, .text = excerpt(move.text)};
    if (!grade_.first_illegal) fault.pegs = pegs_;
    return fault;
  }

  std::string broken_rule(const ListedMove& move, Peg from, int size) const {
    const Puzzle& puzzle = grade_.puzzle;
    const std::string& source = puzzle.peg_name(from);
    const int top = pegs_.top(from);
    if (from == move.to)
      return fmt::format("a disk must go to another peg, not from {0} to {0}", source);
    if (top == 0) return fmt::format("there is no disk on {} to move", source);
    if (move.label == ListedMove::unlabelled || size == top) {
      return fmt::format("disk {} may not go on the smaller disk {}", puzzle.disk_label(top),
                         puzzle.disk_label(pegs_.top(move.to)));
    }
    if (size < 1 || size > disks_) {
      return fmt::format("there is no such disk among {}", counted(disks_, "disk"));
    }
    return fmt::format("only the top disk of {} may move, and that is disk {}, not disk {}", source,
                       puzzle.disk_label(top), puzzle.disk_label(size));
  }

  Verdict verdict() const {
    if (grade_.first_illegal) return Verdict::illegal;
    if (!grade_.first_departure) return Verdict::optimal;
    if (std::ssize(pegs_[2]) == disks_) return Verdict::longer;
    return std::ssize(pegs_[1]) == disks_ ? Verdict::wrong_target : Verdict::unfinished;
  }

  int disks_;
  Pegs pegs_;
  Grade grade_;
  std::uint64_t number_ = 0;
};

Grade replay(const Listing& listing, std::optional<Numbering> numbering) {
  Replay replay(listing, numbering);
  listing.each_move(
      [&](const ListedMove& move, std::size_t line) { return replay.make(move, line); });
  return std::move(replay).finish();
}

/// Any numbering will do that the whole listing keeps to. Otherwise the likeliest shows the fault.
Grade replay_as_numbered(const Listing& listing, const Assignment& assignment) {
  std::optional<Grade> likeliest;
  for (const Numbering numbering : numberings_for(listing, assignment)) {
    Grade grade = replay(listing, numbering);
    if (!grade.first_illegal) return grade;
    if (!likeliest) likeliest = std::move(grade);
  }
  return likeliest ? std::move(*likeliest) : replay(listing, std::nullopt);
}

bool is_passed_over(const Listing& listing, std::size_t place) {
  return listing.moves[place].empty() && !listing.transcript->different_lines()[place].text.empty();
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::string_view names[] = {"optimal",      "longer",  "unfinished",
                                        "wrong-target", "illegal", "unreadable"};
  return names[static_cast<int>(verdict)];
}

const Fault* Grade::first_fault() const {
  if (first_illegal && (!first_departure || first_illegal->move <= first_departure->move)) {
    return &*first_illegal;
  }
  return first_departure ? &*first_departure : nullptr;
}

Grade grade(const Listing& listing, const Assignment& assignment) {
  const Transcript& transcript = *listing.transcript;
  Grade grade{.puzzle = listing.puzzle, .cause = listing.trouble};
  if (listing.trouble.empty()) grade = replay_as_numbered(listing, assignment);
  // An illegal move stays illegal whatever comes after it, but no other verdict is safe.
  if (!transcript.cut().empty() && grade.verdict != Verdict::illegal) {
    grade = {.puzzle = listing.puzzle, .cause = transcript.cut()};
  }
  grade.moves = listing.move_count();
  if (grade.first_fault() != nullptr) grade.cause = likely_cause(listing, grade);
  grade.cut = transcript.cut();
  for (const std::string& pattern : listing.patterns) grade.patterns.push_back(excerpt(pattern));
  for (std::size_t place = 0; place < listing.moves.size(); ++place) {
    if (is_passed_over(listing, place)) {
      grade.lines_passed_over += transcript.different_lines()[place].count;
    }
  }
  return grade;
}

std::vector<PassedLine> passed_lines(const Listing& listing, std::size_t most) {
  std::vector<PassedLine> lines;
  std::size_t number = 0;
  for (const std::uint32_t place : listing.transcript->order()) {
    ++number;
    if (lines.size() == most) break;
    if (!is_passed_over(listing, place)) continue;
    lines.push_back({number, excerpt(listing.transcript->different_lines()[place].text)});
  }
  return lines;
}

}  // namespace unfold
