#include "unfold/views/text/moves.hpp"

#include "unfold/core/escape.hpp"
#include "unfold/views/text/text_view.hpp"

namespace unfold {
namespace {

class MoveList : public TextView {
 public:
  MoveList(const Run& run, const Window& window, Format format, Writer& out)
      : TextView(out, window),
        run_(run),
        format_(format),
        lines_(run.source->catalog()->leaf_count()) {}

  void leaf(const Leaf& leaf, const Position& at) override {
    std::string& line = lines_[leaf.id];
    if (line.empty()) line = line_for(leaf) + '\n';
    write_pattern(line, at);
  }

 private:
  std::string line_for(const Leaf& leaf) const {
    if (format_ == Format::text) return std::string(leaf.pattern);
    const Puzzle& puzzle = run_.hanoi->puzzle();
    if (format_ == Format::jsonl) return '{' + move_as_json(puzzle, leaf.move) + '}';
    const auto [disk, from, to] = leaf.move;
    return fmt::format("{},{},{},{}", Leaf::number_mark, puzzle.disk_label(disk),
                       csv_field(puzzle.peg_name(from)), csv_field(puzzle.peg_name(to)));
  }

  const Run& run_;
  Format format_;
  std::vector<std::string> lines_;
};

}  // namespace

void write_moves(const Run& run, const SolverKind& solver, const Range& range, Format format,
                 Writer& out) {
  if (format == Format::csv) out << "move,disk,from,to\n";
  const Window window{.range = range};
  MoveList list(run, window, format, out);
  if (solver.is_recursive()) {
    play(*run.source, window, list);
  } else {
    play_moves(*run.hanoi, solver, range, list);
  }
}

std::string move_as_json(const Puzzle& puzzle, const Move& move) {
  return fmt::format(R"("move": "{}", "disk": {}, "from": {}, "to": {})", Leaf::number_mark,
                     puzzle.disk_label(move.disk), json_string(puzzle.peg_name(move.from)),
                     json_string(puzzle.peg_name(move.to)));
}

}  // namespace unfold
