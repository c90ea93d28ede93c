// The parts of a sheet on paper, before they are dealt out to pages.
#pragma once

#include <functional>

#include "unfold/views/figure/theme.hpp"
#include "unfold/views/sheets/sheet.hpp"

namespace unfold::worksheet {

/// A band across the page that is never split. It draws from (0, 0).
struct Strip {
  double height;
  std::function<void(Canvas&)> draw = [](Canvas& /*canvas*/) {};
  bool stretches = false;
};

/// Strips that share a page, unless no page could hold them.
using Block = std::vector<Strip>;

/// Sheets are printed and photocopied, so they have no colour but that of a key's answers.
const Theme& paper_theme();

/// How the pieces of a line are set.
struct Hand {
  Font font;
  double column;  ///< the width of a blank for each column of its room
  bool underlines = true;

  double width_of(const Sheet::Piece& piece) const;
  double width_of(const Sheet::Line& line) const;
  /// `start.y` is the middle of the text.
  void draw(Canvas& canvas, Point start, const Sheet::Line& line) const;
};

/// The question must outlive these. `room` is a page without its margins.
Block body_of(const Sheet::Question& question, const Extent& room);
/// As boxes and branches, if they fit at a size that can be written in.
std::optional<Strip> tree_strip(const std::vector<Sheet::Line>& lines, const Extent& room);

}  // namespace unfold::worksheet
