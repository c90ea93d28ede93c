#pragma once

#include <span>

#include "unfold/core/format.hpp"
#include "unfold/core/writer.hpp"
#include "unfold/views/figure/rasteriser.hpp"
#include "unfold/views/sheets/sheet.hpp"

namespace unfold {

/// One after another, as text or Markdown; or keys as CSV, with a row for each question.
void write_sheets(std::span<const Sheet> sheets, Format format, Writer& out);

/// Each on pages of its own, as PDF or LaTeX. Refuses lines that are too wide for the paper.
void print_sheets(const Rasteriser& rasteriser, std::span<const Sheet> sheets, Format format,
                  const Extent& paper, Writer& out);

}  // namespace unfold
