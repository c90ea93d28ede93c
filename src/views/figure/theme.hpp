#pragma once

#include "unfold/core/data.hpp"
#include "unfold/views/figure/canvas.hpp"
#include "unfold/views/text/dot.hpp"

namespace unfold {

struct Theme {
  std::string_view name;
  Colour background;
  Colour panel;   ///< a surface just apart from the background
  Colour ink;     ///< text
  Colour muted;   ///< text that matters less
  Colour rule;    ///< edges, frames and pegs
  Colour accent;  ///< what the eye should go to: the stack, the current line

  Look call;
  Look base;

  Look gap;  ///< stands for several calls that are left out
  Look repeat;
  Look failed;  ///< a call that threw, or did not return
  Look dead_end;
  Look solution;  ///< or a call on the way to one
  Look printed;   ///< a line of a program's output
  Look edge;
  /// Readers with any kind of colour blindness can tell these apart.
  std::vector<Look> disks;

  /// For a disk of this size and its moves, from the smallest, 1; past the last, round again.
  const Look& disk(int size) const { return disks[(size - 1) % disks.size()]; }
  const Look& look_of(const Leaf& leaf) const {
    return leaf.move.disk > 0 ? disk(leaf.move.disk) : printed;
  }
  Look look_of(const Call& entry, bool is_folded,
               Data::Finding finding = Data::Finding::none) const;
  /// A node's or an edge's look when it is on the stack.
  Look highlighted(Look look) const;
};

/// Light, dark and print, which has no colour.
std::span<const Theme> themes();

DotStyle dot_style(const Theme& theme);

}  // namespace unfold
