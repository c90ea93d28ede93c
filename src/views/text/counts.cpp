#include "unfold/views/text/counts.hpp"

#include <map>

#include "unfold/core/words.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold {
namespace {

using Rows = std::vector<std::vector<std::string>>;

void write_recurrence(const Puzzle& puzzle, Document& document) {
  const bool csv = document.format() == Format::csv;
  const bool with_working = !csv && puzzle.disks <= 20;
  Rows rows = {{"0", "0", "0", ""}};
  Count moves = 0;
  for (int n = 1; n <= puzzle.disks; ++n) {
    const std::string working = with_working ? fmt::format("2·{} + 1 = ", moves) : "";
    moves = moves * 2 + 1;
    rows.push_back({std::to_string(n), working + moves.text(), (Count::power_of_two(n) - 1).text(),
                    Count::power_of_two(puzzle.disks - puzzle.disk_label(n)).text()});
  }
  write_table(document,
              {{.title = "n", .numeric = true},
               {.title = csv ? "recurrence" : "M(n) = 2·M(n−1) + 1", .numeric = true},
               {.title = csv ? "closed_form" : "2ⁿ − 1", .numeric = true},
               {.title = csv ? "moves_of_disk_n" : "Moves of disk n", .numeric = true}},
              rows);
}

struct FunctionTally : Sink {
  struct Tally {
    std::size_t calls = 0;
    std::size_t distinct = 0;
    std::size_t repeats = 0;
  };

  Answer enter(const Call& call, const Position& /*at*/) override {
    if (!tallies.contains(call.function)) order.push_back(call.function);
    Tally& tally = tallies[call.function];
    if (seen.size() <= call.subproblem) seen.resize(call.subproblem + 1);
    ++tally.calls;
    tally.distinct += seen[call.subproblem] ? 0 : 1;
    tally.repeats += call.repeat ? 1 : 0;
    seen[call.subproblem] = true;
    total += 1;
    return Answer::open;
  }
  void fold(const Call& call, const Position& at) override { enter(call, at); }

  std::vector<const Function*> order;
  std::map<const Function*, Tally> tallies;
  std::vector<bool> seen;
  std::size_t total = 0;
};

void write_functions(const Source& source, Document& document) {
  FunctionTally tally;
  source.play(tally);
  Rows rows;
  for (const Function* function : tally.order) {
    const auto [calls, distinct, repeats] = tally.tallies[function];
    const auto& names = function->parameters;
    rows.push_back(
        {fmt::format("{}({})", function->name, joined({names.begin(), names.end()}, ", ")),
         std::to_string(calls), std::to_string(distinct), std::to_string(repeats)});
  }
  if (tally.total < source.size().calls) {
    rows.push_back({"(not saved)", (source.size().calls - tally.total).text(), "", ""});
  }
  write_table(document,
              {{"Function"},
               {.title = "Calls", .numeric = true},
               {.title = "Distinct", .numeric = true},
               {.title = "Repeats", .numeric = true}},
              rows);
}

}  // namespace

void write_counts(const Run& run, Document& document) {
  if (document.format() != Format::csv) {
    const auto& [calls, moves, depth] = run.source->size();
    document.heading(run.title());
    document.line(fmt::format("{}: {}", run.hanoi ? "Moves" : "Lines", moves));
    document.line(fmt::format("Calls: {}", calls));
    document.line(fmt::format("Depth: {}", depth));
  }
  if (run.hanoi) {
    write_recurrence(run.hanoi->puzzle(), document);
  } else {
    write_functions(*run.source, document);
  }
}

void write_counts_as_json(const Run& run, Writer& out) {
  const auto& [calls, moves, depth] = run.source->size();
  out.print(R"({{"moves": "{}", "calls": "{}", "depth": {}}})", moves, calls, depth);
  out << '\n';
}

}  // namespace unfold
