#pragma once

#include <span>

#include "unfold/base/format.hpp"
#include "unfold/base/writer.hpp"
#include "unfold/figure/geometry.hpp"
#include "unfold/worksheet/sheet.hpp"

namespace unfold {

/// One after another, as text or Markdown.
void write_sheets(std::span<const Sheet> sheets, Format format, Writer& out);

/// Each on pages of its own, as PDF or LaTeX. Refuses lines that are too wide for the paper.
void print_sheets(std::span<const Sheet> sheets, Format format, const Extent& paper, Writer& out);

}  // namespace unfold
