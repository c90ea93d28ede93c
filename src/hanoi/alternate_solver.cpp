// The rule that people use by hand: move the smallest disk one peg round, then make the only other
// legal move, and so on by turns. Try: unfold trace 3 --solver alternate
#include "unfold/hanoi/optimal.hpp"
#include "unfold/hanoi/pegs.hpp"
#include "unfold/hanoi/solvers.hpp"

namespace unfold {
namespace {

class AlternateSolver : public Solver {
 public:
  AlternateSolver(const PuzzleSource& source, const Count& made)
      : puzzle_(source.puzzle()),
        pegs_(source.arrangement_after(made), 3),
        stride_(optimal_turn(puzzle_.disks, 1, 0).to),
        smallest_is_next_(!made.bit(0)) {
    while (smallest_ < 2 && pegs_.top(smallest_) != 1) ++smallest_;
  }

  Move next() override {
    Peg from = (smallest_ + 1) % 3;
    Peg to = (smallest_ + 2) % 3;
    if (smallest_is_next_) {
      from = smallest_;
      to = smallest_ = (smallest_ + stride_) % 3;
    } else if (!pegs_.allows(from, to)) {
      std::swap(from, to);
    }
    smallest_is_next_ = !smallest_is_next_;
    pegs_.move(from, to);
    return move_ = {pegs_.top(to), from, to};
  }

  void finish() override { move_ = {}; }

  void workings(const Lines& line) const override {
    if (move_.disk != 0) state(line);
  }

  void state(const Lines& line) const override {
    const auto name = [&](Peg peg) -> std::string_view { return puzzle_.peg_name(peg); };
    if (move_.disk == 1) {
      line(fmt::format("odd move: the smallest disk goes round {}-{}-{}-{}", name(0), name(stride_),
                       name(3 - stride_), name(0)));
    } else {
      line(fmt::format("even move: the only legal one between {} and {}",
                       name(std::min(move_.from, move_.to)), name(std::max(move_.from, move_.to))));
    }
  }

 private:
  const Puzzle& puzzle_;
  Pegs pegs_;
  int stride_;
  bool smallest_is_next_;
  Peg smallest_ = 0;
  Move move_;
};

}  // namespace

std::unique_ptr<Solver> start_alternate(const PuzzleSource& source, const Count& made) {
  require_classic(source, "alternate");
  return std::make_unique<AlternateSolver>(source, made);
}

}  // namespace unfold
