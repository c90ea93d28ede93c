#include "unfold/cli/subject.hpp"

#include <algorithm>
#include <iostream>

#include <unistd.h>

#include "unfold/cli/program_subject.hpp"
#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"

namespace unfold::cli {
namespace {

std::string ask_for_disks(const Command& command) {
  if (isatty(STDIN_FILENO) == 0) {
    fail("{0} needs a subject, such as a number of disks: unfold {0} 3", command.name);
  }
  std::cerr << "Number of disks: ";
  std::string answer;
  std::getline(std::cin, answer);
  return std::to_string(parse_disks(answer));
}

bool looks_like_number(std::string_view word) {
  return word.find_first_not_of("0123456789+-.,eE ") == std::string_view::npos;
}

Puzzle read_written_call(const Arguments& arguments, const std::string& call) {
  const Conventions given = read_conventions(arguments);
  Puzzle puzzle = parse_written_call(call, given);
  if (arguments.typed("name") && given.name != puzzle.conventions.name) {
    fail("--name {} contradicts the call {}; give only one", in_quotes(given.name),
         in_quotes(call));
  }
  const bool names_all_pegs = given.arguments.size() == 4;
  if (arguments.typed("pegs") && given.pegs != puzzle.conventions.pegs &&
      (names_all_pegs || !std::ranges::is_permutation(given.pegs, puzzle.conventions.pegs))) {
    fail("--pegs {} contradicts the call {}; give only one", in_quotes(given.get("pegs")),
         in_quotes(call));
  }
  return puzzle;
}

Subject read_saved(const Arguments& arguments, const std::string& path) {
  Subject subject = read_saved_trace(path);
  if (subject.run.hanoi) {
    Puzzle puzzle = subject.run.hanoi->puzzle();
    puzzle.conventions = read_conventions(arguments, puzzle.conventions);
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

Conventions read_conventions(const Arguments& arguments, Conventions conventions) {
  for (const std::string_view option : Conventions::options) {
    if (const auto value = arguments.text(option)) conventions.set(option, *value);
  }
  return conventions;
}

Subject read_subject(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() > 1) {
    fail("{} takes one subject, so {} is one too many; put a written call in quotes",
         arguments.command().name, in_quotes(operands[1]));
  }
  return read_subject(arguments,
                      operands.empty() ? ask_for_disks(arguments.command()) : operands[0]);
}

Subject read_subject(const Arguments& arguments, const std::string& operand) {
  if (operand != "-" && looks_like_number(operand)) {
    return {Run::of({parse_disks(operand), read_conventions(arguments)})};
  }
  if (is_source_file(operand)) return {trace_program(arguments, operand)};
  std::error_code unreachable;
  if (operand == "-" || std::filesystem::exists(operand, unreachable)) {
    return read_saved(arguments, operand);
  }
  if (operand.find('(') != std::string::npos && !operand.ends_with(".jsonl")) {
    return {Run::of(read_written_call(arguments, operand))};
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

Status conclude(Output& output, const Run& run) {
  output.commit();
  if (run.failure.empty()) return Status::done;
  std::cerr << "unfold: " << run.failure << '\n';
  return Status::finding;
}

}  // namespace unfold::cli
