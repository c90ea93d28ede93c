#include "unfold/views/text/snapshot.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "unfold/core/error.hpp"
#include "unfold/core/escape.hpp"
#include "unfold/views/text/moves.hpp"
#include "unfold/views/text/peg_art.hpp"
#include "unfold/views/text/trace.hpp"

namespace unfold {
namespace {

Moment find_moment(const Run& run, const Count& number) {
  Moment moment = moment_of(*run.source, number);
  if (moment.leaf == nullptr) fail("line {} is in a part of the run that was not saved", number);
  return moment;
}

void write_pegs_as_json(const Puzzle& puzzle, const Pegs& pegs, Writer& out) {
  for (Peg peg = 0; peg < 3; ++peg) {
    std::vector<int> labels = pegs[peg];
    for (int& disk : labels) disk = puzzle.disk_label(disk);
    out.print("{}{}: [{}]", peg == 0 ? "{" : ", ", json_string(puzzle.peg_name(peg)),
              fmt::join(labels, ", "));
  }
  out << '}';
}

}  // namespace

void write_snapshot(const Run& run, const Count& number, Document& document) {
  const Moment moment = find_moment(run, number);
  document.heading(
      fmt::format("{} {} of {}", run.hanoi ? "Move" : "Line", number, run.source->size().moves));
  document.line(moment.leaf->text(number));
  if (run.hanoi) {
    const Puzzle& puzzle = run.hanoi->puzzle();
    document.heading("The pegs after it");
    for (const std::string& line : draw_pegs(Pegs(puzzle.disks, number), puzzle)) {
      document.line(line.substr(0, line.find_last_not_of(' ') + 1));
    }
  }
  document.heading("The call stack, outermost first");
  write_stack(moment.stack, document);
}

void write_snapshot_as_json(const Run& run, const Count& number, Writer& out) {
  const Moment moment = find_moment(run, number);
  if (run.hanoi) {
    const Puzzle& puzzle = run.hanoi->puzzle();
    out << '{' << Leaf{.pattern = move_as_json(puzzle, moment.leaf->move)}.text(number);
    write_pegs_as_json(puzzle, Pegs(puzzle.disks, number), out << R"(, "pegs": )");
  } else {
    out.print(R"({{"move": "{}", "text": {})", number, json_string(moment.leaf->pattern));
  }
  std::vector<std::string_view> stack(moment.stack.size());
  std::ranges::transform(moment.stack, stack.begin(), &Call::text);
  out << R"(, "stack": )" << json_strings(stack) << "}\n";
}

void write_stack(const std::vector<const Call*>& stack, Document& document) {
  int depth = 0;
  for (const Call* call : stack) {
    document.begin_line(stack.size() <= deepest_indent ? 2 * depth++ : 0);
    document.literal(call->text);
    document.end_line();
  }
}

}  // namespace unfold
