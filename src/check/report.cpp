#include "unfold/check/report.hpp"

#include <algorithm>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/tracer.hpp"
#include "unfold/views/text/peg_art.hpp"
#include "unfold/views/text/snapshot.hpp"

namespace unfold {
namespace {

constexpr std::size_t most_listed_lines = 10'000;

std::string summary_of(const Grade& grade) {
  const Puzzle& puzzle = grade.puzzle;
  const std::string moves = counted(grade.moves, "move");
  const std::string tower = counted(puzzle.disks, "disk");
  const std::string& target = puzzle.peg_name(2);
  switch (grade.verdict) {
    case Verdict::optimal:
      return fmt::format("{} from {} to {} in {}", tower, puzzle.peg_name(0), target, moves);
    case Verdict::longer:
      return fmt::format("solved in {}, where {} would do", moves, rounded(puzzle.size().moves));
    case Verdict::unfinished:
      return fmt::format("after {}, it needs at least {} more", counted(grade.moves, "legal move"),
                         rounded(*grade.moves_needed));
    case Verdict::wrong_target:
      return fmt::format("after {}, the tower is on {}, not {}", counted(grade.moves, "legal move"),
                         puzzle.peg_name(1), target);
    case Verdict::illegal:
      return fmt::format("move {} of {} breaks a rule", grade.first_illegal->move, grade.moves);
    case Verdict::unreadable: break;
  }
  return grade.cause;
}

/// The optimal solution's move of this number, and the calls that make it.
void write_expected(const Puzzle& puzzle, std::uint64_t number, Document& document) {
  const PuzzleSource source(puzzle);
  if (number > source.size().moves) {
    return document.paragraph("No move was expected: the puzzle is already solved.");
  }
  const Moment moment = moment_of(source, number);
  document.paragraph(
      fmt::format("Expected '{}', made by the last of these calls:", moment.leaf->text(number)));
  write_stack(moment.stack, document);
}

void write_fault(const Report& report, const Fault& fault, bool departs, Document& document) {
  const std::string number = std::to_string(fault.move);
  if (fault.line == 0) {
    document.heading(fmt::format("{}: move {} is missing", report.file, number));
  } else {
    const std::string_view what = fault.broken_rule.empty() ? "leaves the optimal solution"
                                  : departs ? "is illegal, and leaves the optimal solution"
                                            : "is illegal";
    document.heading(fmt::format("{}:{}: move {} {}", report.file, fault.line, number, what));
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
  if (fault.move == report.grade.first_fault()->move) {
    write_expected(report.grade.puzzle, fault.move, document);
  }
}

void write_faults(const Report& report, Document& document, const FaultNote& note) {
  const Grade& grade = report.grade;
  const Fault* first = grade.first_fault();
  if (first == nullptr) return;
  const auto& [illegal, departure] = std::tie(grade.first_illegal, grade.first_departure);
  const bool same = illegal && departure && illegal->move == departure->move;
  write_fault(report, *first, same, document);
  if (note) note(*first);
  if (same || !illegal || !departure) return;
  const Fault& second = first == &*illegal ? *departure : *illegal;
  write_fault(report, second, false, document);
  if (note) note(second);
}

std::string numbering_of(const Grade& grade) {
  if (!grade.numbering) return "";
  const auto [first, from_largest] = *grade.numbering;
  const bool renumbered = first != 1 && grade.first_fault() != nullptr;
  return fmt::format(", and disk {} the {}{}", first, from_largest ? "largest" : "smallest",
                     renumbered ? " (disk 1 in this report)" : "");
}

void write_reading(const Report& report, Document& document) {
  const Grade& grade = report.grade;
  const std::string passed = counted(grade.lines_passed_over, "line");
  if (grade.moves > 0) {
    const auto& pegs = grade.puzzle.conventions.pegs;
    document.paragraph(
        fmt::format("Read as '{}', with the pegs {}{}; passed over {}.",
                    joined({grade.patterns.begin(), grade.patterns.end()}, "' and '"),
                    joined({pegs.begin(), pegs.end()}, ", "), numbering_of(grade), passed),
        Ink::muted);
  } else if (grade.lines_passed_over > 0) {
    document.paragraph(fmt::format("Found no move; passed over {}.", passed), Ink::muted);
  }
  if (!grade.cut.empty() && grade.cut != grade.cause) {
    document.paragraph(fmt::format("The rest was not read: {}.", grade.cut), Ink::muted);
  }
  if (!report.passed_over) return;
  for (const auto& [number, text] : *report.passed_over) {
    document.line(fmt::format("{}:{}: {}", report.file, number, text));
  }
  if (const std::size_t more = grade.lines_passed_over - report.passed_over->size(); more > 0) {
    document.line(fmt::format("and {} more", more));
  }
}

}  // namespace

Report check_file(Reader& file, const Assignment& assignment, bool verbose) {
  const Transcript transcript = Transcript::of_file(file, assignment.puzzle.disks);
  const Listing listing = read_listing(transcript, assignment);
  Report report{printable(file.name()), grade(listing, assignment)};
  if (verbose) report.passed_over = passed_lines(listing, most_listed_lines);
  return report;
}

void write_report(const Report& report, Document& document, const FaultNote& note) {
  const Grade& grade = report.grade;
  document.paragraph(
      fmt::format("{}: {}: {}.", report.file, name_of(grade.verdict), summary_of(grade)),
      grade.verdict == Verdict::optimal ? Ink::good : Ink::bad);
  if (grade.verdict != Verdict::unreadable && !grade.cause.empty()) {
    document.paragraph(fmt::format("Likely cause: {}.", grade.cause));
  }
  write_faults(report, document, note);
  write_reading(report, document);
}

}  // namespace unfold
