#include "unfold/views/sheets/preface.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/code.hpp"
#include "unfold/hanoi/move_format.hpp"

namespace unfold::worksheet {
namespace {

/// The course's wording with no move in it, since an example could be an answer.
std::string move_in_general(const Conventions& conventions) {
  constexpr std::array<std::string_view, 5> names = {"", "<disk>", "<from>", "<to>", "<number>"};
  std::string text;
  for (const auto& [literal, placeholder] : parse_move_format(conventions.move_format)) {
    text.append(literal).append(names[static_cast<int>(placeholder)]);
  }
  return text;
}

Sheet puzzle_preface(const Puzzle& puzzle) {
  const Conventions& conventions = puzzle.conventions;
  const auto [first, second, third] =
      std::tie(conventions.pegs[0], conventions.pegs[1], conventions.pegs[2]);
  const bool has_via = std::ranges::count(conventions.arguments, Role::via) > 0;
  return {.title = "The Towers of Hanoi",
          .code = code_of(PuzzleSource(puzzle)).lines,
          .notes = {fmt::format("The pegs are {}, {} and {}{}. In each question, all the disks "
                                "start on the peg that the first call moves them from.",
                                first, second, third,
                                has_via ? "" : ", and other() gives the third of them"),
                    fmt::format("Disk 1 is the {}, and moves are counted from 1. Write a move as:",
                                conventions.get("disk-one")),
                    move_in_general(conventions)},
          .puzzle = puzzle};
}

/// Without the comment at the top, which is where a file tells what it prints.
std::string_view after_opening_comment(std::string_view code) {
  while (true) {
    code = trimmed(code);
    const bool is_block = code.starts_with("/*");
    if (!is_block && !code.starts_with("//")) return code;
    const std::string_view end = is_block ? "*/" : "\n";
    const std::size_t found = code.find(end, 2);
    if (found == std::string_view::npos) return code;
    code.remove_prefix(found + end.size());
  }
}

std::vector<std::string> code_lines(const Run& run) {
  constexpr std::size_t most_lines = 500;
  constexpr int tab_stop = 4;
  const auto lines = split(after_opening_comment(run.code), '\n');
  if (lines.size() > most_lines) {
    fail("{} has {}, and a sheet shows at most {}; use a shorter program", run.title(),
         counted(lines.size(), "line"), most_lines);
  }
  std::vector<std::string> shown;
  for (const std::string_view line : lines) {
    std::string text;
    for (const std::string_view part : split(line.substr(0, line.find('\r')), '\t')) {
      text += printable(part);
      text.append(tab_stop - display_width(text) % tab_stop, ' ');
    }
    shown.push_back(text.substr(0, text.find_last_not_of(' ') + 1));
  }
  return shown;
}

Sheet program_preface(const Run& run, const Call& first_call) {
  Sheet sheet{.title = "Tracing recursion", .code = code_lines(run)};
  sheet.notes = {fmt::format("In this run of the program, the first call is {}.", first_call.text),
                 "If the call in a question is made more than once, the first time is meant."};
  if (!first_call.result.empty()) sheet.notes.emplace_back("A call's result is written after =.");
  if (run.source->size().moves > 0) {
    sheet.notes.emplace_back(
        "A call's lines include those of the calls that it makes, and are counted from 1. A line "
        "also ends where a call begins or returns.");
  }
  return sheet;
}

}  // namespace

Sheet preface(const Run& run, const Syllabus& syllabus) {
  return run.hanoi ? puzzle_preface(run.hanoi->puzzle())
                   : program_preface(run, *syllabus.first_call);
}

}  // namespace unfold::worksheet
