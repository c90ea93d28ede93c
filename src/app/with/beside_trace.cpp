// A listing beside the solver's trace.
#include <algorithm>

#include "unfold/app/with/comparison.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"
#include "unfold/views/text/table.hpp"
#include "unfold/views/text/trace.hpp"

namespace unfold {
namespace {

int widest_move(const Reading& reading) {
  int width = 0;
  for (const auto& moves : reading.moves) {
    for (const ListedMove& move : moves) width = std::max(width, display_width(excerpt(move.text)));
  }
  return width;
}

class Rows : public Sink {
 public:
  Rows(const Reading& reading, const Report& report, Document& document)
      : grade_(report.grade),
        run_(run_of(grade_.puzzle)),
        reading_(reading),
        format_(document.format()),
        csv_(format_ == Format::csv),
        table_(document, columns(reading, report.file)) {}

  void write(const Range& range) {
    Count seen;
    reading_.each_move([&](const ListedMove& move, std::size_t line) {
      if (++seen >= range.first) waiting_.emplace_back(&move, line);
      return seen < range.last;
    });
    const Count& moves = run_.source->size().moves;
    if (range.first <= moves || moves == 0) {
      Window window;
      if (moves > 0) window.range = Range{range.first, std::min(range.last, moves)};
      play(*run_.source, window, *this);
    }
    for (Count number = std::max(range.first, moves + 1); number <= range.last; ++number) {
      write_move(number, "", {});
    }
    table_.finish();
  }

  Answer enter(const Call& call, const Position& at) override {
    write_call(std::string(call.text), at);
    return Answer::open;
  }
  void fold(const Call& call, const Position& at) override {
    write_call(fmt::format("{} [{}]", call.text, contents(run_, call)), at);
  }
  void leaf(const Leaf& leaf, const Position& at) override {
    const Count number = at.moves + 1;
    write_move(number, csv_ ? leaf.text(number) : indented(leaf.caption(number), at.depth),
               leaf.move);
  }

 private:
  std::vector<Column> columns(const Reading& reading, const std::string& file) const {
    if (csv_) return {{"move"}, {"expected"}, {"line"}, {"listed"}, {"agree"}};
    const PuzzleSource& source = *puzzle_of(run_);
    int width = display_width(indented("", source.size().depth)) +
                std::max(widest_call(source), widest_caption(source) + 2);
    for (const Part& part :
         source.root() != nullptr ? source.parts(*source.root()) : std::span<const Part>()) {
      if (part.call == nullptr) continue;
      width = std::max(width, widest_call(source) + display_width(contents(run_, *part.call)) + 5);
    }
    const auto digits = std::to_string(reading.transcript->order().size());
    return {{"The solver", width},
            {"Line", display_width(digits), true},
            {file, widest_move(reading)},
            {"Difference"}};
  }

  /// A table in Markdown or LaTeX would drop ordinary spaces.
  std::string indented(std::string_view text, int depth) const {
    std::string line;
    for (int level = std::min(depth, deepest_indent); level > 0; --level) {
      line += format_ == Format::text ? "  " : "\u00A0\u00A0";
    }
    return line.append(text);
  }

  /// In CSV a row is a move.
  void write_call(const std::string& text, const Position& at) {
    if (!csv_) table_.row(std::array<std::string, 4>{indented(text, at.depth)}, Ink::muted);
  }

  std::string difference(const ListedMove* listed, const Move& expected) const {
    if (listed == nullptr) return "missing";
    if (expected.disk == 0) return "extra";
    if (listed->to != expected.to ||
        (listed->from != expected.from && listed->from != ListedMove::unnamed)) {
      return "pegs";
    }
    const bool right_disk =
        listed->label == ListedMove::unlabelled ||
        grade_.numbering->size_of(listed->label, grade_.puzzle.disks) == expected.disk;
    return right_disk ? "" : "disk";
  }

  void write_move(const Count& number, const std::string& solver, const Move& expected) {
    const ListedMove* listed = waiting_.empty() ? nullptr : waiting_.front().first;
    const std::string line = listed == nullptr ? "" : std::to_string(waiting_.front().second);
    const std::string text = listed == nullptr ? "" : excerpt(listed->text);
    if (listed != nullptr) waiting_.pop_front();
    std::string note = difference(listed, expected);
    if (csv_) {
      return table_.row(std::array<std::string, 5>{number.text(), solver, line, text,
                                                   note.empty() ? "yes" : "no"});
    }
    // Shortest solutions can tie, so a move may differ from the solver's and be no fault.
    const bool first = !note.empty() && !faults_.empty() && number == faults_.front()->move;
    if (first) note += "  <-- first difference";
    table_.row(std::array{solver, line, text, note}, first ? Ink::bad : Ink::plain);
  }

  const Grade& grade_;
  std::vector<const Fault*> faults_ = grade_.faults();
  Run run_;
  const Reading& reading_;
  std::deque<std::pair<const ListedMove*, std::size_t>> waiting_;  ///< with their lines
  Format format_;
  bool csv_;
  Table table_;
};

}  // namespace

Range moves_to_compare(const Grade& grade) {
  constexpr std::uint64_t most_missing = 15;
  const std::uint64_t optimal = grade.puzzle.rules().fewest_moves().word();
  return {1, std::clamp(optimal, grade.moves, grade.moves + most_missing)};
}

void write_beside_trace(const Reading& reading, const Report& report, const Range& range,
                        Document& document) {
  Rows(reading, report, document).write(range);
}

}  // namespace unfold
