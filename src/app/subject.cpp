#include "unfold/app/subject.hpp"

#include <algorithm>

#include "unfold/app/call_subject.hpp"
#include "unfold/app/program_subject.hpp"
#include "unfold/app/recurrence_subject.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/program/program_domain.hpp"
#include "unfold/program/root.hpp"

namespace unfold::app {
namespace {

std::string ask_for_disks(const Job& job) {
  if (const auto disks = read_puzzle_options(job).variant.disks()) return std::to_string(*disks);
  const auto answer = job.host().ask("Number of disks");
  if (!answer)
    fail("{0} needs a subject, such as a number of disks: unfold {0} 3", job.command().name);
  return std::to_string(parse_disks(*answer));
}

bool looks_like_number(std::string_view word) {
  return word.find_first_not_of("0123456789+-.,eE ") == std::string_view::npos;
}

/// The call says where the tower starts and ends. With other rules than the classic ones, the pegs'
/// order matters, and stays the course's if the call has the same pegs.
Puzzle read_written_call(const Job& job, const std::string& call) {
  job.refuse({"start", "goal"}, "cannot go with a written call, which names the pegs itself");
  const Puzzle course = read_puzzle_options(job);
  const Conventions& given = course.conventions;
  Puzzle puzzle = read_puzzle_call(job, call, given);
  if (job.typed("name") && given.name != puzzle.conventions.name) {
    fail("--name {} contradicts the call {}; give only one", in_quotes(given.name),
         in_quotes(call));
  }
  puzzle.variant.ways = course.variant.ways;
  const std::vector<std::string> named = puzzle.conventions.pegs;
  const bool has_same_pegs = std::ranges::is_permutation(given.pegs, named);
  if (puzzle.variant.ways != Ways::classic && has_same_pegs) {
    puzzle.conventions.pegs = given.pegs;
    puzzle.variant.set("start", named.front(), given);
    puzzle.variant.set("goal", named.back(), given);
  } else if (job.typed("pegs") && given.pegs != named && (given.takes_via() || !has_same_pegs)) {
    fail("--pegs {} contradicts the call {}; give only one", in_quotes(given.get("pegs")),
         in_quotes(call));
  }
  return puzzle;
}

Subject read_saved(const Job& job, const std::string& path) {
  Subject subject = read_saved_trace(*job.host().open(path));
  if (const PuzzleSource* saved = puzzle_of(subject.run)) {
    const Puzzle puzzle = read_puzzle_options(job, saved->puzzle());
    if (puzzle.peg_count() != saved->rules().pegs || puzzle.rules() != saved->rules()) {
      fail(
          "{} was saved with other rules, pegs or positions than the options give; leave those "
          "out, "
          "or give a number of disks",
          in_quotes(path));
    }
    subject.run = run_of(puzzle);
  }
  return subject;
}

Subject read_whole_subject(const Job& job, const std::string& operand) {
  if (operand != "-" && looks_like_number(operand)) {
    return {run_of(read_puzzle_options(job, {parse_disks(operand)}))};
  }
  if (is_source_file(operand)) return {trace_program(job, operand)};
  if (operand == "-" || job.host().kind_of(operand) != FileKind::missing) {
    return read_saved(job, operand);
  }
  if (looks_like_recurrence(operand) && !operand.ends_with(".jsonl"))
    return {read_recurrence_run(job, operand)};
  if (operand.contains('(') && !operand.ends_with(".jsonl")) {
    return {run_of(read_written_call(job, operand))};
  }
  fail(
      "there is no file {}; a subject is a number of disks from 0 to {}, a call such as "
      "'TH(3, A, B, C)', a recurrence, a saved trace, or a C, C++, Python or Java file",
      in_quotes(operand), grouped(most_disks));
}

}  // namespace

OptionGroup convention_options() {
  return {"The puzzle",
          {{"rules", "classic|cyclic|adjacent",
            "cyclic: only to the next peg; adjacent: only to a neighbour"},
           {"pegs", "NAMES", "the source, the spare pegs and the target (A,B,C); up to 8"},
           {"start", "POSITION", "a peg, or each peg's disks from the bottom up: 'A=3,2 B=1'"},
           {"goal", "POSITION", "where the disks must end, written like --start"},
           {"name", "NAME", "the function's name (TH)"},
           {"args", "ORDER", "the order of its pegs (from,via,to); also from,to,via or from,to"},
           {"params", "NAMES", "its parameters' names in the code that is shown"},
           {"language", "c|java|python|pseudocode", "the language of that code"},
           {"base", "0|1", "the n at which the recursion stops (0)"},
           {"disk-one", "smallest|largest", "which disk is number 1 (smallest)"},
           {"move-format", "TEXT", "a move's wording, with {disk}, {from}, {to} and {step}"}}};
}

Puzzle read_puzzle_options(const Job& job, Puzzle puzzle) {
  puzzle.configure([&](std::string_view option) { return job.text(option); });
  return puzzle;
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
  Subject subject = read_whole_subject(job, operand);
  if (const ProgramRecord* record = record_of(subject.run)) {
    if (const auto root = job.text("root")) subject.run = rooted_at(subject.run, *record, *root);
  }
  return subject;
}

const PuzzleSource& require_puzzle(const Run& run, std::string_view what) {
  if (puzzle_of(run) == nullptr) {
    fail("{} needs the puzzle, and {} is not one; give a number of disks or a written call", what,
         run.title());
  }
  return *puzzle_of(run);
}

Status conclude(const Job& job, Output& output, const Run& run) {
  output.commit();
  if (run.failure.empty()) return Status::done;
  job.host().tell(run.failure);
  return Status::finding;
}

}  // namespace unfold::app
