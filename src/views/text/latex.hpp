#pragma once

#include <string>
#include <string_view>

#include "unfold/core/writer.hpp"

namespace unfold {

/// Printable text for LaTeX, between `begin_latex` and `end_latex`. Latin scripts need pdflatex,
/// and the others xelatex.
std::string latex_text(std::string_view text);

/// Opens a file that compiles alone, with `preamble` from `\documentclass` on, and that also works
/// pasted or `\input` into another document, where the preamble is passed over.
void begin_latex(Writer& out, std::string_view preamble);
void end_latex(Writer& out);

}  // namespace unfold
