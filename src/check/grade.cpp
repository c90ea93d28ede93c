#include "unfold/check/grade.hpp"

#include "unfold/check/replay.hpp"
#include "unfold/core/words.hpp"

namespace unfold {
namespace {

using namespace check;

Brief brief_for(const Assignment& assignment) {
  const Rules rules = assignment.puzzle.rules();
  const auto& names = assignment.puzzle.conventions.pegs;
  return {rules.pegs, rules.start, rules.goal,
          assignment.names_pegs ? PegNames(names.begin(), names.end()) : PegNames(),
          assignment.patterns};
}

/// What a reading assumes that not all of the others do.
std::string assumptions_of(const Reading& reading, const std::vector<const Reading*>& all) {
  std::vector<std::string_view> own;
  for (std::size_t index = 0; index < reading.assumptions.size(); ++index) {
    const auto differs = [&](const Reading* other) {
      return other->assumptions[index] != reading.assumptions[index];
    };
    if (std::ranges::any_of(all, differs)) own.push_back(reading.assumptions[index]);
  }
  return joined(own, " and ");
}

/// Says what the first reading with each verdict gives, and how to ask for it; or nothing if they
/// all agree.
std::string disagreement(const std::vector<Reading>& readings, const std::vector<Grade>& grades) {
  std::vector<const Reading*> rivals;
  for (const Grade& grade : grades) {
    if (&*std::ranges::find(grades, grade.verdict, &Grade::verdict) == &grade)
      rivals.push_back(&readings[&grade - grades.data()]);
  }
  if (rivals.size() == 1) return {};
  std::string text = "it can be read in more than one way";
  for (const Reading* reading : rivals) {
    text += fmt::format("{} if {}, it is {}", reading == rivals[0] ? ":" : ";",
                        assumptions_of(*reading, rivals),
                        name_of(grades[reading - readings.data()].verdict));
    if (!reading->remedy.empty()) text += fmt::format(" ({})", reading->remedy);
  }
  return text;
}

bool is_skipped(const Reading& reading, std::size_t place) {
  return reading.moves[place].empty() && !reading.transcript->different_lines()[place].text.empty();
}

Graded agreed_on(const std::vector<Reading>& readings, const Assignment& assignment) {
  std::vector<Grade> grades;
  grades.reserve(readings.size());
  for (const Reading& reading : readings) grades.push_back(replay(reading, assignment));
  if (std::string cause = disagreement(readings, grades); !cause.empty())
    return {{.puzzle = assignment.puzzle, .cause = std::move(cause)}};

  Graded graded{grades.front(), readings.front()};
  Grade& grade = graded.grade;
  const auto outline = [](const Grade& one) {
    return std::pair(one.moves, one.first_illegal ? one.first_illegal->line : 0);
  };
  const auto other = std::ranges::adjacent_find(grades, std::not_equal_to(), outline);
  if (other != grades.end())
    grade.assumption = assumptions_of(graded.reading, {&readings[other - grades.begin() + 1]});
  find_departure(graded.reading, grade);
  if (grade.verdict != Verdict::optimal) grade.cause = likely_cause(graded.reading, grade);
  for (const std::string& pattern : graded.reading.patterns)
    grade.patterns.push_back(excerpt(pattern));
  return graded;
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

Graded grade(Transcript transcript, const Assignment& assignment) {
  const auto text = std::make_shared<const Transcript>(std::move(transcript));
  const Readings readings = readings_of(text, brief_for(assignment));
  Graded graded{{.puzzle = assignment.puzzle, .cause = readings.trouble}};
  if (readings.trouble.empty()) graded = agreed_on(readings.plausible, assignment);
  // An illegal move stays illegal whatever comes after it, but no other verdict is safe.
  if (!text->cut().empty() && graded.grade.verdict != Verdict::illegal)
    graded = {{.puzzle = assignment.puzzle, .cause = text->cut()}};
  graded.grade.cut = text->cut();

  Reading& reading = graded.reading;
  if (!reading.transcript) reading = {text};
  const auto& lines = reading.transcript->different_lines();
  reading.moves.resize(lines.size());
  for (std::size_t place = 0; place < lines.size(); ++place) {
    if (is_skipped(reading, place)) graded.grade.skipped_lines += lines[place].count;
  }
  return graded;
}

std::vector<PlayedMove> played_moves(const Graded& graded, std::size_t most) {
  const Grade& grade = graded.grade;
  const Rules rules = grade.puzzle.rules();
  Pegs pegs(rules.start, rules.pegs);
  std::vector<PlayedMove> moves;
  graded.reading.each_move([&](const ListedMove& move, std::size_t line) {
    if (moves.size() == most) return false;
    const Peg from = source_of(move, pegs, grade);
    moves.push_back({{pegs.top(from), from, move.to}, line, move.text});
    if (grade.first_illegal && grade.first_illegal->move == moves.size()) return false;
    pegs.move(from, move.to);
    return true;
  });
  return moves;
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
