#pragma once

#include <string>
#include <string_view>

#include "unfold/core/writer.hpp"

namespace unfold {

/// Printable text for LaTeX, between `begin_latex` and `end_latex`. It compiles with any engine,
/// but pdflatex shows only the code of a character for which it has no font.
std::string latex_text(std::string_view text);

/// One character, for LaTeX's mathematics.
std::string latex_sign(std::string_view character);

/// Whether this part of a LaTeX file has a character that only xelatex or lualatex can show.
bool needs_xelatex(std::string_view latex);

/// Opens a file that compiles alone, with `preamble` from `\documentclass` on, and that also works
/// pasted or `\input` into another document, where the preamble is skipped.
void begin_latex(Writer& out, std::string_view preamble);
void end_latex(Writer& out);

/// A whole file round running text, which in Beamer is dealt out to as many slides as it needs.
/// Inside it are `\unfoldheading{TEXT}`, `\unfoldline{INDENT}` TEXT `\unfoldpar`, and, between the
/// rows of a table that began with `\unfoldtable`, `\unfoldslide{RULE}` where a slide is full.
void begin_latex_text(Writer& out);
void end_latex_text(Writer& out);

/// A whole file round one TikZ picture, which shrinks to fit the line or the Beamer frame.
void begin_latex_figure(Writer& out);
void end_latex_figure(Writer& out);

}  // namespace unfold
