// Move k follows from k alone. Its lowest 1 bit picks the disk; the bits above say how often that
// disk has moved, and a disk always goes round the same way. Try: unfold trace 3 --solver binary
#include "unfold/hanoi/optimal.hpp"
#include "unfold/hanoi/solvers.hpp"

namespace unfold {
namespace {

class BinarySolver : public Solver {
 public:
  BinarySolver(const Puzzle& puzzle, Count made) : puzzle_(puzzle), number_(std::move(made)) {}

  Move next() override {
    ++number_;
    if (number_.is_word()) return move_ = optimal_move(puzzle_.disks, number_.word());
    int disk = 1;
    while (!number_.bit(disk - 1)) ++disk;
    return move_ = optimal_turn(puzzle_.disks, disk, static_cast<int>((turns_of(disk) % 3).word()));
  }

  void finish() override { move_ = {}; }

  void workings(const Lines& line) const override {
    if (move_.disk != 0) state(line);
  }

  void state(const Lines& line) const override {
    std::string text = number_.text() + " = ";
    for (int bit = puzzle_.disks - 1; bit >= 0; --bit) text += number_.bit(bit) ? '1' : '0';
    line(fmt::format("{}: lowest 1 is bit {}, so disk {}", text, move_.disk,
                     puzzle_.disk_label(move_.disk)));
    line(fmt::format("the bits above it count its moves so far: {}", turns_of(move_.disk)));
    const auto name = [&](Peg peg) -> std::string_view { return puzzle_.peg_name(peg); };
    const Peg second = optimal_turn(puzzle_.disks, move_.disk, 0).to;
    line(fmt::format("it goes round {}-{}-{}-{}, so next is {} to {}", name(0), name(second),
                     name(3 - second), name(0), name(move_.from), name(move_.to)));
  }

 private:
  Count turns_of(int disk) const { return number_ / Count::power_of_two(disk); }

  const Puzzle& puzzle_;
  Count number_;
  Move move_;
};

}  // namespace

std::unique_ptr<Solver> start_binary(const PuzzleSource& source, const Count& made) {
  require_classic(source, "binary");
  return std::make_unique<BinarySolver>(source.puzzle(), made);
}

}  // namespace unfold
