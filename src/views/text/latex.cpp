#include "unfold/views/text/latex.hpp"

#include <map>
#include <utility>

#include "unfold/core/characters.hpp"
#include "unfold/views/text/spellings.hpp"

namespace unfold {
namespace {

// Braces keep ligatures such as -- and !` apart, and a bracket from being read as an option.
const Spellings ascii_spellings = {
    {'\\', R"(\textbackslash{})"},
    {'{', R"(\{)"},
    {'}', R"(\})"},
    {'$', R"(\$)"},
    {'&', R"(\&)"},
    {'%', R"(\%)"},
    {'#', R"(\#)"},
    {'_', R"(\_)"},
    {'^', R"(\textasciicircum{})"},
    {'~', R"(\textasciitilde{})"},
    {'<', R"(\textless{})"},
    {'>', R"(\textgreater{})"},
    {'|', R"(\textbar{})"},
    {'"', R"(\texttt{\char34})"},
    {'\'', R"(\textquotesingle{})"},
    {'`', R"(\textasciigrave{})"},
    {'-', "-{}"},
    {'[', "{[}"},
    {']', "{]}"},
    {'*', "{*}"},
};

const std::map<gunichar, std::string_view> symbols = {
    {U'−', "$-$"},
    {U'→', R"($\rightarrow$)"},
    {U'←', R"($\leftarrow$)"},
    {U'⇒', R"($\Rightarrow$)"},
    {U'≥', R"($\geq$)"},
    {U'≤', R"($\leq$)"},
    {U'≠', R"($\neq$)"},
    {U'ⁿ', "$^n$"},
    {U'…', R"(\ldots{})"},
    {U'\uFFFD', "?"},
};

std::string spelling_of(gunichar code, std::string_view character) {
  if (const auto symbol = symbols.find(code); symbol != symbols.end())
    return std::string(symbol->second);
  if (code < 0x180 || (code >= U'–' && code <= U'•')) return std::string(character);
  return fmt::format("{{\\unfold{} {}}}", g_unichar_iswide(code) != 0 ? "wide" : "other",
                     character);
}

}  // namespace

std::string latex_text(std::string_view text) {
  std::string latex;
  std::size_t copied = 0;
  gunichar previous = 0;
  for_each_character(text, [&](gunichar code, std::string_view character) {
    const bool doubled = std::exchange(previous, code) == code && (code == ' ' || code == ',');
    if (code < 0x80 && !doubled) return;
    const std::size_t at = character.data() - text.data();
    ascii_spellings.append(text.substr(copied, at - copied), latex);
    copied = at + character.size();
    latex += doubled ? (code == ' ' ? "\\ " : "{},") : spelling_of(code, character);
  });
  ascii_spellings.append(text.substr(copied), latex);
  return latex;
}

void begin_latex(Writer& out, std::string_view preamble) {
  // LaTeX makes \@nodocument \relax at \begin{document}.
  out << R"(% Compile this file as it is, or paste or \input it. Non-Latin scripts need xelatex.
\providecommand\unfoldwide{}\providecommand\unfoldother{}\def\unfoldend{}%
\expandafter\ifx\csname @nodocument\endcsname\relax\else
)" << preamble
      << R"(
\ifdefined\Umathcode
  \usepackage{fontspec}
  \IfFontExistsTF{Noto Sans CJK SC}{\def\unfoldwide{\fontspec{Noto Sans CJK SC}}}{}
  \IfFontExistsTF{DejaVu Sans}{\def\unfoldother{\fontspec{DejaVu Sans}}}{}
\else
  \usepackage[T1]{fontenc}\usepackage{lmodern}
\fi
\def\unfoldend{\end{document}}
\begin{document}
\fi
)";
}

void end_latex(Writer& out) { out << "\\unfoldend\n"; }

}  // namespace unfold
