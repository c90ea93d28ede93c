#include "unfold/check/grade.hpp"

#include <map>
#include <ranges>
#include <set>

#include "unfold/check/replay.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

using namespace check;

/// What a reading assumes that not all of the others do.
std::string assumptions_of(const Reading& reading, const std::vector<const Graded*>& others) {
  std::vector<std::string_view> own;
  for (std::size_t index = 0; const std::string& assumption : reading.assumptions) {
    const auto differs = [&](auto* one) { return one->reading.assumptions[index] != assumption; };
    if (std::ranges::any_of(others, differs)) own.push_back(assumption);
    ++index;
  }
  return joined(own, " and ");
}

/// The refusal says what the first reading with each verdict assumes, and how to ask for it.
void demand_agreement(const std::vector<Graded>& all) {
  std::vector<const Graded*> rivals;
  for (std::set<Verdict> seen; const Graded& one : all) {
    if (seen.insert(one.grade.verdict).second) rivals.push_back(&one);
  }
  if (rivals.size() == 1) return;
  std::string text;
  for (const Graded* one : rivals) {
    text += fmt::format("{} if {}, it is {}", text.empty() ? ":" : ";",
                        assumptions_of(one->reading, rivals), name_of(one->grade.verdict));
    if (!one->reading.remedy.empty()) text += fmt::format(" ({})", one->reading.remedy);
  }
  fail("it can be read in more than one way{}", text);
}

bool is_skipped(const Reading& reading, std::size_t place) {
  return reading.moves[place].empty() && !reading.transcript->different_lines()[place].text.empty();
}

Graded agreed_on(std::vector<Reading> readings, const Assignment& assignment) {
  std::vector<Graded> all;
  all.reserve(readings.size());
  for (Reading& one : readings) all.push_back({replay(one, assignment), std::move(one)});
  demand_agreement(all);
  auto& [grade, reading] = all.front();
  const auto outline = [](const Graded& one) {
    return std::pair(one.grade.moves, one.grade.first_illegal ? one.grade.first_illegal->line : 0);
  };
  const auto same = std::ranges::adjacent_find(all, std::not_equal_to(), outline);
  if (same != all.end()) grade.assumption = assumptions_of(reading, {&same[1]});
  if (grade.verdict != Verdict::optimal) {
    find_departure(reading, grade);
    grade.cause = likely_cause(reading, grade);
  }
  for (const std::string& pattern : reading.patterns) grade.patterns.push_back(excerpt(pattern));
  return std::move(all.front());
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::string_view names[] = {"optimal",      "longer",  "unfinished",
                                        "wrong-target", "illegal", "unreadable"};
  return names[static_cast<int>(verdict)];
}

std::vector<const Fault*> Grade::faults() const {
  std::map<std::uint64_t, const Fault*> by_move;
  if (first_departure) by_move[first_departure->move] = &*first_departure;
  if (first_illegal) by_move[first_illegal->move] = &*first_illegal;
  return {std::from_range, std::views::values(by_move)};
}

Graded grade(Transcript transcript, const Assignment& assignment) {
  const auto text = std::make_shared<const Transcript>(std::move(transcript));
  const Rules rules = assignment.puzzle.rules();
  Brief brief{text, rules.pegs, rules.start, rules.goal, assignment.patterns};
  if (assignment.names_pegs) brief.namings = {assignment.puzzle.conventions.pegs};
  Graded graded{{.puzzle = assignment.puzzle}, {text}};
  const std::string& cut = text->cut();
  try {
    Graded agreed = agreed_on(readings_of(std::move(brief)), assignment);
    // An illegal move stays illegal whatever comes after it, but no other verdict is safe.
    if (cut.empty() || agreed.grade.verdict == Verdict::illegal) graded = std::move(agreed);
  } catch (const Error& refusal) {
    graded.grade.cause = refusal.what();
  }
  graded.grade.cut = cut;
  if (!cut.empty() && graded.grade.verdict == Verdict::unreadable) graded.grade.cause = cut;

  Reading& reading = graded.reading;
  const auto& lines = reading.transcript->different_lines();
  reading.moves.resize(lines.size());
  for (std::size_t place = 0; place < lines.size(); ++place) {
    if (is_skipped(reading, place)) graded.grade.skipped_lines += lines[place].count;
  }
  return graded;
}

std::vector<SkippedLine> skipped_lines(const Reading& reading, std::size_t most) {
  std::vector<SkippedLine> lines;
  const auto& order = reading.transcript->order();
  for (std::size_t line = 1; line <= order.size() && lines.size() < most; ++line) {
    if (is_skipped(reading, order[line - 1]))
      lines.push_back({line, excerpt(reading.transcript->line(line).text)});
  }
  return lines;
}

}  // namespace unfold
