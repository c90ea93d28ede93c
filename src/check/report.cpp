#include "unfold/check/report.hpp"

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/tracer.hpp"
#include "unfold/views/text/peg_art.hpp"
#include "unfold/views/text/snapshot.hpp"

namespace unfold {
namespace {

constexpr std::size_t most_listed_lines = 10'000;

/// What a shortest solution does at the first fault and, if only one does, the calls that do it.
void write_expected(const Grade& grade, std::uint64_t number, Document& document) {
  const Puzzle& puzzle = grade.puzzle;
  const Rules rules = puzzle.rules();
  if (grade.expected.disk == 0) {
    if (number > rules.fewest_moves() && rules.pegs == 3)
      document.paragraph("No move was expected: the puzzle is already solved.");
    return;
  }
  const std::string move = puzzle.move_text(grade.expected, number);
  if (rules.pegs > 3 || !rules.moves_a_tower())
    return document.paragraph(fmt::format("One shortest solution goes on with '{}'.", move));
  const PuzzleSource source(puzzle);
  document.paragraph(fmt::format("Expected '{}', made by the last of these calls:", move));
  write_stack(moment_of(source, number).stack, document);
}

void write_fault(const Report& report, const Fault& fault, Document& document) {
  if (fault.line == 0) {
    document.heading(fmt::format("{}: move {} is missing", report.file, fault.move));
  } else {
    const auto& departure = report.grade.first_departure;
    const bool strays = departure && departure->move == fault.move;
    const std::string_view what = fault.broken_rule.empty() ? "leaves the optimal solution"
                                  : strays ? "is illegal, and leaves the optimal solution"
                                           : "is illegal";
    document.heading(fmt::format("{}:{}: move {} {}", report.file, fault.line, fault.move, what));
    document.line("  " + fault.text);
  }
  if (!fault.broken_rule.empty())
    document.paragraph(fmt::format("The rule: {}.", fault.broken_rule));
  if (fault.pegs) {
    document.paragraph("The pegs before it:");
    for (const std::string& line :
         draw_pegs(towers_of(*fault.pegs, stand_of(report.grade.puzzle)))) {
      document.line(line.substr(0, line.find_last_not_of(' ') + 1));
    }
  }
  // Once a listing has gone its own way, the optimal solution's move of that number means nothing.
  if (&fault == report.grade.faults().front()) write_expected(report.grade, fault.move, document);
}

std::string numbering_of(const Grade& grade) {
  if (!grade.numbering) return "";
  const auto [first, from_largest] = *grade.numbering;
  const bool renumbered = first != 1 && !grade.faults().empty();
  return fmt::format(", and disk {} the {}{}", first, from_largest ? "largest" : "smallest",
                     renumbered ? " (disk 1 in this report)" : "");
}

void write_reading(const Report& report, Document& document) {
  const Grade& grade = report.grade;
  const std::string skipped = counted(grade.skipped_lines, "line");
  if (grade.moves > 0) {
    const auto& pegs = grade.puzzle.conventions.pegs;
    document.paragraph(
        fmt::format("Read as '{}', with the pegs {}{}; skipped {}.",
                    joined({grade.patterns.begin(), grade.patterns.end()}, "' and '"),
                    joined({pegs.begin(), pegs.end()}, ", "), numbering_of(grade), skipped),
        Ink::muted);
  } else if (grade.skipped_lines > 0 && grade.verdict != Verdict::unreadable) {
    document.paragraph(fmt::format("Found no move; skipped {}.", skipped), Ink::muted);
  }
  if (!grade.assumption.empty()) {
    document.paragraph(fmt::format("This report takes it that {}. If not, the verdict is the same.",
                                   grade.assumption),
                       Ink::muted);
  }
  if (!grade.cut.empty() && grade.cut != grade.cause) {
    document.paragraph(fmt::format("The rest was not read: {}.", grade.cut), Ink::muted);
  }
  if (!report.skipped) return;
  for (const auto& [number, text] : *report.skipped) {
    document.line(fmt::format("{}:{}: {}", report.file, number, text));
  }
  if (const std::size_t more = grade.skipped_lines - report.skipped->size(); more > 0) {
    document.line(fmt::format("and {} more", more));
  }
}

}  // namespace

Report check_file(Reader& file, const Assignment& assignment, bool verbose) {
  Graded graded = grade(Transcript::of_file(file, assignment.puzzle.disks), assignment);
  Report report{printable(file.name()), std::move(graded.grade)};
  if (verbose) report.skipped = skipped_lines(graded.reading, most_listed_lines);
  return report;
}

std::string summary_of(const Grade& grade) {
  const Puzzle& puzzle = grade.puzzle;
  const Rules rules = puzzle.rules();
  const std::string moves = counted(grade.moves, "move");
  const std::string legal = counted(grade.moves, "legal move");
  const auto name = [&](const Arrangement& tower, Peg usual) {
    return puzzle.peg_name(tower_peg(tower).value_or(usual));
  };
  const std::string target = name(rules.goal, rules.pegs - 1);
  switch (grade.verdict) {
    case Verdict::optimal:
      return fmt::format("{} {} in {}{}", counted(puzzle.disks, "disk"),
                         rules.moves_a_tower()
                             ? fmt::format("from {} to {}", name(rules.start, 0), target)
                             : "from the start to the goal",
                         moves, rules.is_proven() ? "" : ", which is the best known");
    case Verdict::longer:
      return fmt::format("solved in {}, where {} would do", moves, rounded(rules.fewest_moves()));
    case Verdict::unfinished:
      return fmt::format("after {}, {}", legal,
                         grade.moves_needed
                             ? "it needs at least " + rounded(*grade.moves_needed) + " more"
                             : "it is not solved");
    case Verdict::wrong_target:
      return fmt::format("after {}, the tower is on {}, not {}", legal,
                         puzzle.peg_name(*grade.tower), target);
    case Verdict::illegal:
      return fmt::format("move {} of {} breaks a rule", grade.first_illegal->move, grade.moves);
    case Verdict::unreadable: break;
  }
  return grade.cause;
}

void write_report(const Report& report, Document& document, const FaultNote& note) {
  const Grade& grade = report.grade;
  document.paragraph(
      fmt::format("{}: {}: {}.", report.file, name_of(grade.verdict), summary_of(grade)),
      grade.verdict == Verdict::optimal ? Ink::good : Ink::bad);
  if (grade.verdict != Verdict::unreadable && !grade.cause.empty()) {
    document.paragraph(fmt::format("Likely cause: {}.", grade.cause));
  }
  for (const Fault* fault : grade.faults()) {
    write_fault(report, *fault, document);
    if (note) note(*fault);
  }
  write_reading(report, document);
}

}  // namespace unfold
