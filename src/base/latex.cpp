#include "unfold/base/latex.hpp"

#include <map>

#include "base/characters.hpp"

namespace unfold {
namespace {

// Braces keep ligatures such as -- and !` apart, and a bracket from being read as an option.
const std::map<gunichar, std::string_view> spellings = {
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

bool is_latin(gunichar code) { return code < 0x180 || (code >= U'–' && code <= U'•'); }

}  // namespace

std::string latex_text(std::string_view text) {
  std::string latex;
  gunichar previous = 0;
  for_each_character(text, [&](gunichar code, std::string_view character) {
    if (const auto spelling = spellings.find(code); spelling != spellings.end()) {
      latex += spelling->second;
    } else if (code == previous && (code == ' ' || code == ',')) {
      latex += code == ' ' ? "\\ " : "{},";
    } else if (is_latin(code)) {
      latex += character;
    } else {
      const std::string_view font = g_unichar_iswide(code) != 0 ? "wide" : "other";
      latex += fmt::format("{{\\unfold{} {}}}", font, character);
    }
    previous = code;
  });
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
