#include "unfold/app/grade/judging.hpp"

#include <algorithm>

#include "unfold/app/with/comparison.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/program/runaway.hpp"
#include "unfold/views/text/snapshot.hpp"

namespace unfold::app {
namespace {

/// Students with one bug go wrong at one move, in one way.
std::string mistake_in(const Graded& graded) {
  const Grade& grade = graded.grade;
  if (grade.verdict == Verdict::unreadable) return "its moves could not be read";
  if (grade.verdict == Verdict::wrong_target) return "it takes the tower to the wrong peg";
  if (!grade.cause.empty()) return grade.cause.substr(0, grade.cause.find("; check"));
  const auto faults = grade.faults();
  if (faults.empty()) return "it takes more moves than it needs";
  return fmt::format("with {}, move {} is the first wrong one", counted(grade.puzzle.disks, "disk"),
                     faults.front()->move);
}

}  // namespace

std::string as_account(const std::function<void(Document&)>& write) {
  return written([&](Writer& out) {
    Document document(out, Format::text);
    write(document);
    document.finish();
  });
}

void add_own_stack(const Printout& printout, std::size_t piece, CaseResult& result,
                   Document& document) {
  const std::vector<const Call*> stack = printout.stack_at_line(piece);
  write_own_stack("Your program", printout, piece, document);
  if (result.code_line != 0 || result.moment != 0) return;
  result.code_line = printout.leaf_at_line(piece).line;
  result.call_line = stack.empty() ? 0 : stack.back()->line;
  result.moment = printout.number_at_line(piece);
}

CaseResult judge_failure(const Captured& captured) {
  const Run& run = captured.run;
  const bool crashed = captured.end == Captured::End::crashed;
  CaseResult result{.verdict = crashed ? "crashed" : "timed-out", .summary = gist_of(run.failure)};
  if (crashed && captured.errors.contains("Error: "))
    result.summary += " (" + gist_of(captured.errors) + ')';
  OpenCalls stack = open_calls(*run.source, Outcome::unfinished);
  if (stack.empty()) stack = open_calls(*run.source, Outcome::threw);
  constexpr std::size_t runaway = 500;
  result.mistake = stack.size() > runaway ? "its recursion never ends"
                   : crashed              ? "it crashes"
                                          : "it does not finish";
  if (!stack.empty()) result.call_line = stack.back()->line;
  result.account = printable_lines(run.failure);
  if (!captured.errors.empty()) result.account += "\nIt said:\n" + printable_lines(captured.errors);
  if (stack.empty()) return result;
  stack.resize(std::min<std::size_t>(stack.size(), 10));
  result.account += '\n' + as_account([&](Document& document) {
                      document.paragraph("These are the first of the calls that had not returned:");
                      write_stack(stack, document);
                    });
  return result;
}

CaseResult judge_moves(const Captured& captured, const Assignment& assignment, bool with_pegs,
                       std::vector<std::string>& patterns) {
  const int disks = assignment.puzzle.disks;
  std::optional<Printout> printout;
  if (captured.is_traced) printout.emplace(captured.run);
  StringReader output(printout ? "" : captured.output);
  const Graded graded = grade(
      printout ? printout->transcript(disks) : Transcript::of_file(output, disks), assignment);
  const Grade& grade = graded.grade;
  CaseResult result{.verdict = name_of(grade.verdict),
                    .passed = grade.verdict == Verdict::optimal,
                    .summary = summary_of(grade)};
  if (grade.verdict != Verdict::unreadable && grade.moves > 2) patterns = graded.reading.patterns;
  constexpr std::uint64_t most_played = 5'000;
  if (with_pegs && printout && grade.moves > 0 && grade.moves <= most_played) {
    PeggedRun pegged = pegged_run(graded, captured.run.title(), &captured.run);
    if (pegged.run.source->size().calls > 0) result.pegged = std::move(pegged);
  }
  if (result.passed) return result;
  const std::string& why =
      grade.cause.empty() && grade.first_illegal ? grade.first_illegal->broken_rule : grade.cause;
  if (!why.empty() && why != result.summary) result.summary += ": " + why;
  result.mistake = mistake_in(graded);
  result.account = as_account([&](Document& document) {
    write_report({"output", grade}, document, [&](const Fault& fault) {
      if (printout && fault.line > 0) add_own_stack(*printout, fault.line, result, document);
    });
  });
  return result;
}

std::string gist_of(std::string_view message) {
  const std::vector<std::string_view> lines = split(message, '\n');
  const auto error = std::ranges::find_if(
      lines, [](std::string_view line) { return lower_case(line).contains("error:"); });
  return shortened(printable(trimmed(error == lines.end() ? lines.front() : *error)), 200);
}

std::string printable_lines(std::string_view text) {
  std::vector<std::string_view> lines = split(trimmed(text), '\n');
  lines.resize(std::min<std::size_t>(lines.size(), 40));
  std::string shown;
  for (const std::string_view line : lines)
    shown += shortened(printable(joined(split(line, '\t'), " ")), 200) + '\n';
  return shown;
}

}  // namespace unfold::app
