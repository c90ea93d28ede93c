#include "unfold/app/subject.hpp"

#include <algorithm>

#include "unfold/app/call_subject.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

std::string ask_for_disks(const Job& job) {
  const auto answer = job.host().ask("Number of disks");
  if (!answer)
    fail("{0} needs a subject, such as a number of disks: unfold {0} 3", job.command().name);
  return std::to_string(parse_disks(*answer));
}

bool looks_like_number(std::string_view word) {
  return word.find_first_not_of("0123456789+-.,eE ") == std::string_view::npos;
}

Puzzle read_written_call(const Job& job, const std::string& call) {
  const Conventions given = read_conventions(job);
  Puzzle puzzle = read_puzzle_call(job, call, given);
  if (job.typed("name") && given.name != puzzle.conventions.name) {
    fail("--name {} contradicts the call {}; give only one", in_quotes(given.name),
         in_quotes(call));
  }
  const bool names_all_pegs = given.arguments.size() == 4;
  if (job.typed("pegs") && given.pegs != puzzle.conventions.pegs &&
      (names_all_pegs || !std::ranges::is_permutation(given.pegs, puzzle.conventions.pegs))) {
    fail("--pegs {} contradicts the call {}; give only one", in_quotes(given.get("pegs")),
         in_quotes(call));
  }
  return puzzle;
}

Subject read_saved(const Job& job, const std::string& path) {
  Subject subject = read_saved_trace(*job.host().open(path));
  if (subject.run.hanoi) {
    Puzzle puzzle = subject.run.hanoi->puzzle();
    puzzle.conventions = read_conventions(job, puzzle.conventions);
    subject.run = Run::of(puzzle);
  }
  return subject;
}

}  // namespace

OptionGroup convention_options() {
  return {"Conventions",
          {{"name", "NAME", "the function's name (TH)"},
           {"args", "ORDER", "the order of its pegs (from,via,to); also from,to,via or from,to"},
           {"base", "0|1", "the n at which the recursion stops (0)"},
           {"pegs", "NAMES", "the source, spare and target pegs (A,B,C)"},
           {"disk-one", "smallest|largest", "which disk is number 1 (smallest)"},
           {"move-format", "TEXT", "a move's wording, with {disk}, {from}, {to} and {step}"}}};
}

Conventions read_conventions(const Job& job, Conventions conventions) {
  for (const std::string_view option : Conventions::options) {
    if (const auto value = job.text(option)) conventions.set(option, *value);
  }
  return conventions;
}

Subject read_subject(const Job& job) {
  const std::vector<std::string>& operands = job.operands();
  if (operands.size() > 1) {
    fail("{} takes one subject, so {} is one too many; put a written call in quotes",
         job.command().name, in_quotes(operands[1]));
  }
  return read_subject(job, operands.empty() ? ask_for_disks(job) : operands[0]);
}

Subject read_subject(const Job& job, const std::string& operand) {
  if (operand != "-" && looks_like_number(operand)) {
    return {Run::of({parse_disks(operand), read_conventions(job)})};
  }
  if (is_source_file(operand)) return {trace_program(job, operand)};
  if (operand == "-" || job.host().kind_of(operand) != FileKind::missing) {
    return read_saved(job, operand);
  }
  if (operand.find('(') != std::string::npos && !operand.ends_with(".jsonl")) {
    return {Run::of(read_written_call(job, operand))};
  }
  fail(
      "there is no file {}; a subject is a number of disks from 0 to {}, a call such as "
      "'TH(3, A, B, C)', a saved trace or a C or C++ file",
      in_quotes(operand), grouped(most_disks));
}

const PuzzleSource& require_puzzle(const Run& run, std::string_view what) {
  if (!run.hanoi) {
    fail("{} needs the puzzle, and {} is a program's run; give a number of disks or a written call",
         what, run.title());
  }
  return *run.hanoi;
}

Status conclude(const Job& job, Output& output, const Run& run) {
  output.commit();
  if (run.failure.empty()) return Status::done;
  job.host().tell(run.failure);
  return Status::finding;
}

}  // namespace unfold::app
