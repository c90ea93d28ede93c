#pragma once

#include "unfold/hanoi/pegs.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold {

/// Three pegs that fill a box, for any number of disks. Names and the disks' numbers are written
/// where there is room to read them. The puzzle and the theme must outlive it.
class PegsPicture {
 public:
  /// Disk 3 is the node called `prefix` and then 3.
  PegsPicture(const Puzzle& puzzle, const Theme& theme, const Box& box, std::string prefix = "d");

  /// The base, the bare pegs and their names.
  void draw_stand(Canvas& canvas) const;
  /// The stand and the disks. A move that was just made is marked, and shown by an arrow.
  void draw(Canvas& canvas, const Pegs& pegs, const std::optional<Move>& made = {}) const;
  /// Lying on `under` other disks.
  void draw_disk(Canvas& canvas, int disk, Peg peg, int under, bool marked = false) const;

  /// With `under` at `puzzle.disks + 1`, a disk is clear of its peg.
  Box disk_box(int disk, Peg peg, int under) const;

 private:
  double peg_x(Peg peg) const { return box_.x + box_.width * (2 * peg + 1) / 6; }
  void draw_pile(Canvas& canvas, const std::vector<int>& disks, Peg peg) const;
  void draw_arrow(Canvas& canvas, const Move& move) const;

  const Puzzle& puzzle_;
  const Theme& theme_;
  Box box_;
  std::string prefix_;
  Font name_font_;
  double floor_;      ///< the top of the base
  double thickness_;  ///< of a disk
  double peg_top_;
};

}  // namespace unfold
