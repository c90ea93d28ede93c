// Move k follows from k alone. Its lowest 1 bit picks the disk; the bits above say how often that
// disk has moved, and a disk always goes round the same way. Try: unfold trace 3 --solver binary
#include "unfold/hanoi/solvers.hpp"

namespace unfold {
namespace {

class BinarySolver : public Solver {
 public:
  BinarySolver(const Puzzle& puzzle, Count made) : puzzle_(puzzle), number_(std::move(made)) {}

  Move next() override {
    ++number_;
    int disk = 1;
    while (!number_.bit(disk - 1)) ++disk;
    turns_ = static_cast<int>(number_.is_word() ? (number_.word() >> (disk - 1) >> 1) % 3
                                                : (number_ / Count::power_of_two(disk) % 3).word());
    // The largest disk goes from peg 0 to peg 2, and each disk the other way from the next larger.
    const int stride = (puzzle_.disks - disk) % 2 == 0 ? 2 : 1;
    return move_ = {disk, turns_ * stride % 3, (turns_ + 1) * stride % 3};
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
    const Peg second = (puzzle_.disks - move_.disk) % 2 == 0 ? 2 : 1;
    line(fmt::format("bits above it mod 3 = {}, so leg {} of {}-{}-{}-{}", turns_, turns_ + 1,
                     puzzle_.peg_name(0), puzzle_.peg_name(second), puzzle_.peg_name(3 - second),
                     puzzle_.peg_name(0)));
  }

 private:
  const Puzzle& puzzle_;
  Count number_;
  int turns_ = 0;
  Move move_;
};

}  // namespace

std::unique_ptr<Solver> start_binary(const PuzzleSource& source, const Count& made) {
  return std::make_unique<BinarySolver>(source.puzzle(), made);
}

}  // namespace unfold
