#include "unfold/hanoi/comparison.hpp"

#include <algorithm>

#include "unfold/core/run.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"
#include "unfold/views/text/table.hpp"

namespace unfold {
namespace {

/// Rows are streamed, so a column's width is judged from the first moves and the last, with room
/// for the other disks and pegs that may stand in the same places.
int column_width(const PuzzleSource& source, const SolverKind& kind) {
  const Puzzle& puzzle = source.puzzle();
  const Count& moves = source.size().moves;
  int width = 0;
  for (const Count& made : {Count(0), Count(1), moves - std::min<Count>(moves, 1)}) {
    if (made >= moves) continue;
    const auto solver = kind.start(source, made);
    solver->next();
    solver->state([&](std::string_view line) { width = std::max(width, display_width(line)); });
  }
  std::vector<int> names;
  for (const std::string& name : puzzle.conventions.pegs) names.push_back(display_width(name));
  const auto [narrowest, widest] = std::ranges::minmax(names);
  width += 2 * (widest - narrowest) + 2 * display_width(std::to_string(puzzle.disks));
  return std::max({width, widest_call(source) + 2, widest_caption(source)});
}

class Lockstep {
 public:
  Lockstep(const PuzzleSource& source, const Comparison& comparison, Document& document)
      : source_(source),
        comparison_(comparison),
        document_(document),
        csv_(document.format() == Format::csv) {
    for (const SolverKind* kind : comparison.solvers) {
      solvers_.push_back(kind->start(source, comparison.range.first - 1));
    }
  }

  bool run() {
    std::optional<Table> table;
    if (!comparison_.summary_only) table.emplace(document_, columns());
    for (Count number = comparison_.range.first; number <= comparison_.range.last; ++number) {
      const std::array moves = {solvers_[0]->next(), solvers_[1]->next()};
      const bool same = moves[0] == moves[1];
      if (!same && !first_difference_) first_difference_ = number;
      if (table) table->row(row(number, moves), same ? Ink::plain : Ink::bad);
    }
    if (comparison_.range.last == source_.size().moves) {
      for (const auto& solver : solvers_) solver->finish();
    }
    if (table && csv_) table->row(cost_row());
    if (table) table->finish();
    if (!table || !csv_) write_ending();
    return !first_difference_;
  }

 private:
  std::vector<Column> columns() const {
    std::vector<Column> columns = {
        {csv_ ? "move" : "Move", display_width(comparison_.range.last.text()), true}};
    for (const SolverKind* kind : comparison_.solvers) {
      if (csv_) {
        columns.push_back({std::string(kind->name)});
        columns.push_back({fmt::format("{}_state", kind->name)});
      } else {
        columns.push_back(
            {fmt::format("{} ({})", kind->name, kind->state_title), column_width(source_, *kind)});
      }
    }
    if (csv_) columns.push_back({"agree"});
    return columns;
  }

  const std::vector<std::string>& row(const Count& number, const std::array<Move, 2>& moves) {
    cells_.resize(csv_ ? 6 : 3);
    auto cell = cells_.begin();
    *cell = number.text();
    for (int side = 0; side < 2; ++side) {
      *++cell = source_.leaf(moves[side]).text(number);
      if (csv_) (++cell)->clear();
      solvers_[side]->state([&](std::string_view line) {
        cell->append(cell->empty() ? "" : csv_ ? "\n" : "\n  ").append(line);
      });
    }
    if (csv_) *++cell = moves[0] == moves[1] ? "yes" : "no";
    return cells_;
  }

  /// A CSV file is one table, so there the ending is its last row.
  std::vector<std::string> cost_row() const {
    std::vector<std::string> cells = {"total"};
    for (const auto& solver : solvers_) {
      const auto [calls, pushes, depth] = solver->cost();
      cells.push_back(counted(comparison_.range.length(), "move"));
      cells.push_back(fmt::format("calls {}\npushes {}\ngreatest depth {}", calls, pushes, depth));
    }
    cells.emplace_back(first_difference_ ? "no" : "yes");
    return cells;
  }

  std::string verdict() const {
    if (first_difference_)
      return fmt::format("The moves differ, first at move {}.", *first_difference_);
    const auto& [first, last] = comparison_.range;
    if (first == 1 && last == source_.size().moves) {
      return fmt::format("The moves agree: both make the same {}.", counted(last, "move"));
    }
    return fmt::format("The moves agree from {} to {}. Costs are from the start to move {}.", first,
                       last, last);
  }

  void write_ending() {
    std::vector<Column> columns = {{csv_ ? "solver" : "Solver"},
                                   {csv_ ? "calls" : "Calls", 0, true},
                                   {csv_ ? "pushes" : "Pushes", 0, true},
                                   {csv_ ? "greatest_depth" : "Greatest depth", 0, true}};
    std::vector<std::vector<std::string>> rows;
    for (int side = 0; side < 2; ++side) {
      const auto [calls, pushes, depth] = solvers_[side]->cost();
      rows.push_back({std::string(comparison_.solvers[side]->name), calls.text(), pushes.text(),
                      std::to_string(depth)});
      if (csv_) rows.back().emplace_back(first_difference_ ? "no" : "yes");
    }
    if (csv_) {
      columns.push_back({"agree"});
    } else {
      document_.paragraph(verdict(), first_difference_ ? Ink::bad : Ink::good);
    }
    write_table(document_, columns, rows);
  }

  const PuzzleSource& source_;
  const Comparison& comparison_;
  Document& document_;
  bool csv_;
  std::vector<std::unique_ptr<Solver>> solvers_;
  std::vector<std::string> cells_;
  std::optional<Count> first_difference_;
};

}  // namespace

bool write_comparison(const PuzzleSource& source, const Comparison& comparison,
                      Document& document) {
  return Lockstep(source, comparison, document).run();
}

}  // namespace unfold
