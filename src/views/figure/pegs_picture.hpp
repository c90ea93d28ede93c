#pragma once

#include "unfold/core/state.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold {

/// Pegs that fill a box, for any number of disks. Names and the disks' numbers are written
/// where there is room to read them. The theme must outlive it.
class PegsPicture {
 public:
  /// Disk 3 is the node called `prefix` and then 3.
  PegsPicture(std::shared_ptr<const Stand> stand, const Theme& theme, const Box& box,
              std::string prefix = "d");

  /// The base, the bare pegs and their names.
  void draw_stand(Canvas& canvas) const;
  /// The stand and the disks. A move that was just made is marked, and shown by an arrow.
  void draw(Canvas& canvas, const Towers& towers, const std::optional<Move>& made = {}) const;
  /// Lying on `under` other disks.
  void draw_disk(Canvas& canvas, int disk, Peg peg, int under, bool marked = false) const;

  /// With `under` one more than there are disks, a disk is clear of its peg.
  Box disk_box(int disk, Peg peg, int under) const;

 private:
  int peg_count() const { return static_cast<int>(stand_->names.size()); }
  double peg_x(Peg peg) const { return box_.x + box_.width * (2 * peg + 1) / (2 * peg_count()); }
  void draw_pile(Canvas& canvas, const std::vector<int>& disks, Peg peg) const;
  void draw_arrow(Canvas& canvas, const Move& move) const;

  std::shared_ptr<const Stand> stand_;
  const Theme& theme_;
  Box box_;
  std::string prefix_;
  Font name_font_;
  double floor_;      ///< the top of the base
  double thickness_;  ///< of a disk
  double peg_top_;
};

}  // namespace unfold
