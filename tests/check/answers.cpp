#include "check/answers.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/ranges.h>

#include "unfold/core/words.hpp"

namespace unfold::test {
namespace {

using Towers = std::array<std::vector<int>, 3>;

Towers towers_of(int disks) {
  Towers towers;
  for (int disk = disks; disk > 0; --disk) towers[0].push_back(disk);
  return towers;
}

bool make(Towers& towers, const Move& move, bool numbered) {
  std::vector<int>& from = towers[move.from];
  std::vector<int>& to = towers[move.to];
  if (from.empty() || (!to.empty() && to.back() <= from.back())) return false;
  if (numbered && from.back() != move.disk) return false;
  to.push_back(from.back());
  from.pop_back();
  return true;
}

}  // namespace

Moves solution(int disks, Peg from, Peg via, Peg to) {
  if (disks == 0) return {};
  Moves moves = solution(disks - 1, from, to, via);
  moves.push_back({disks, from, to});
  for (const Move& move : solution(disks - 1, via, from, to)) moves.push_back(move);
  return moves;
}

bool Style::numbers_disks() const {
  const auto shows = [&](const char* field) { return move.find(field) != std::string::npos; };
  return shows("{disk") || shows("{zero") || shows("{big");
}

std::string Style::print(int disks, const Moves& moves) const {
  using fmt::arg;
  const auto frame = [&](const std::string& text) {
    return fmt::format(fmt::runtime(text), arg("n", disks), arg("total", moves.size()));
  };
  std::string text = frame(opening);
  Towers towers = towers_of(disks);
  std::size_t step = 0;
  for (const Move& made : moves) {
    make(towers, made, false);
    ++step;
    text +=
        fmt::format(fmt::runtime(made.disk == 1 && !base_move.empty() ? base_move : move),
                    arg("disk", made.disk), arg("zero", made.disk - 1),
                    arg("big", disks + 1 - made.disk), arg("from", pegs[made.from]),
                    arg("to", pegs[made.to]), arg("via", pegs[(6 - made.from - made.to) % 3]),
                    arg("step", step), arg("left", moves.size() - step), arg("total", moves.size()),
                    arg("size", std::array{"small", "medium", "large"}[std::min(made.disk, 3) - 1]),
                    arg("indent", std::string(2 * std::max(0, disks - made.disk), ' ')),
                    arg("first", fmt::to_string(fmt::join(towers[0], ", "))),
                    arg("second", fmt::to_string(fmt::join(towers[1], ", "))),
                    arg("third", fmt::to_string(fmt::join(towers[2], ", "))));
  }
  return text + frame(closing);
}

std::ostream& operator<<(std::ostream& out, const Truth& truth) {
  return out << name_of(truth.verdict) << ' ' << truth.first_illegal << ' '
             << truth.first_departure;
}

Truth truth_of(int disks, const Moves& moves, bool disks_are_numbered) {
  Truth truth{Verdict::illegal};
  const Moves best = solution(disks);
  const auto [mine, theirs] = std::ranges::mismatch(moves, best, [](Move one, Move other) {
    return one.from == other.from && one.to == other.to;
  });
  if (mine != moves.end() || theirs != best.end()) truth.first_departure = mine - moves.begin() + 1;
  Towers towers = towers_of(disks);
  for (const Move& move : moves) {
    ++truth.first_illegal;
    if (!make(towers, move, disks_are_numbered)) return truth;
  }
  truth.first_illegal = 0;
  truth.verdict = truth.first_departure == 0       ? Verdict::optimal
                  : std::ssize(towers[2]) == disks ? Verdict::longer
                  : std::ssize(towers[1]) == disks ? Verdict::wrong_target
                                                   : Verdict::unfinished;
  return truth;
}

Truth truth_in(const Grade& grade) {
  return {grade.verdict, grade.first_illegal ? grade.first_illegal->move : 0,
          grade.first_departure ? grade.first_departure->move : 0};
}

std::vector<Moves> corruptions(const Moves& moves, bool disks_are_numbered) {
  std::vector<Moves> all;
  for (int index = 0; index < std::ssize(moves); ++index) {
    const auto [disk, from, to] = moves[index];
    const Peg via = 3 - from - to;
    std::vector<Move> changes = {
        {disk, via, to}, {disk, from, via}, {disk, to, from}, {disk, to, to}};
    if (disks_are_numbered) changes.push_back({disk == 2 ? 1 : 2, from, to});
    for (const Move& change : changes) all.emplace_back(moves)[index] = change;
    all.push_back(moves);
    all.back().erase(all.back().begin() + index);
    all.push_back(moves);
    all.back().insert(all.back().begin() + index, moves[index]);
  }
  return all;
}

Assignment assignment_of(int disks, const std::array<std::string, 3>& pegs) {
  return {.puzzle = {disks, {.pegs = {pegs[0], pegs[1], pegs[2]}}}, .names_pegs = true};
}

Grade grade_text(std::string_view text, const Assignment& assignment) {
  Transcript transcript(assignment.puzzle.disks);
  if (text.ends_with('\n')) text.remove_suffix(1);
  for (const std::string_view line : split(text, '\n')) transcript.add(line);
  return grade(std::move(transcript), assignment).grade;
}

}  // namespace unfold::test
