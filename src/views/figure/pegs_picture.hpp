#pragma once

#include "unfold/core/state.hpp"
#include "unfold/views/figure/theme.hpp"

namespace unfold {

/// Pegs that fill a box, for any number of disks. Names and the disks' numbers are written where
/// there is room to read them, and arrows by the names show the ways that disks may go. The theme
/// must outlive it.
class PegsPicture {
 public:
  /// Disk 3 is the node called `prefix` and then 3.
  PegsPicture(std::shared_ptr<const Stand> stand, const Theme& theme, const Box& box,
              std::string prefix = "d");

  /// A move that was just made is marked, and shown by an arrow.
  void draw(Canvas& canvas, const Towers& towers, const std::optional<Move>& made = {}) const;

  /// Lying on `under` other disks.
  Box disk_box(int disk, Peg peg, int under) const;

 private:
  double peg_x(Peg peg) const { return box_.x + spacing_ * (peg + 0.5); }
  double name_room() const;
  void draw_stand(Canvas& canvas) const;
  void draw_way(Canvas& canvas, Peg from, Peg to) const;
  void draw_disk(Canvas& canvas, int disk, const Box& box, bool marked) const;
  void draw_pile(Canvas& canvas, const std::vector<int>& disks, Peg peg) const;
  void draw_move(Canvas& canvas, const Move& move) const;

  std::shared_ptr<const Stand> stand_;
  const Theme& theme_;
  Box box_;
  std::string prefix_;
  double spacing_;  ///< from one peg to the next
  Font name_font_;
  double name_y_;
  double floor_;      ///< the top of the base
  double thickness_;  ///< of a disk
  double peg_top_;
};

/// The size at which they read well on a slide.
Extent extent_for(const Stand& stand);

}  // namespace unfold
