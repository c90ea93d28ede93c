// What goes round the contents of a LaTeX file. Only TeX knows what the file is put into, and how
// much room there is, so the fitting is done by macros.
#include "unfold/views/text/latex.hpp"

namespace unfold {
namespace {

// LaTeX makes \@nodocument \relax at \begin{document}.
constexpr std::string_view before_preamble =
    R"(% Compile this file as it is, or \input it. Non-Latin scripts need xelatex.
\providecommand\unfoldwide{}\providecommand\unfoldother{}\def\unfoldend{}%
\expandafter\ifx\csname @nodocument\endcsname\relax\else
)";

// \unfoldchar{FONT}{CHARACTER}{STAND-IN}: pdflatex knows a character if it has a macro u8:BYTES.
constexpr std::string_view after_preamble = R"(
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
\protected\def\unfoldchar#1#2#3{{\ifdefined\Umathcode\iffontchar\font`#2 \else#1\fi#2\else
  \ifcsname u8:\detokenize{#2}\endcsname\fontencoding{T1}\selectfont#2\else#3\fi\fi}}%
\protected\def\unfoldcode#1{\GenericWarning{}{Unfold Warning: U+#1 needs xelatex}{\tiny[U+#1]}}%
)";

// Beamer sets a frame's title last, so it is set here once more to learn its height. Three lines
// are left for the lecturer's own words. \unfoldshrink makes box 0 fit.
constexpr std::string_view fitting = R"(\begingroup\makeatletter
\def\unfoldmeasure{\dimen2=\textheight\@ifundefined{ver@beamer.cls}{}{%
  \advance\dimen2-3\baselineskip\ifbeamer@inframe\ifx\beamer@frametitle\@empty\else
    \setbox2\vbox{\usebeamertemplate***{frametitle}}\advance\dimen2-\ht2\fi\fi}%
  \ifdefined\unfoldheight\dimen2=\unfoldheight\fi\edef\unfoldheight{\the\dimen2}}%
\def\unfoldshrink{\ifdim\wd0>\linewidth\setbox0\hbox{\resizebox{\linewidth}{!}{\box0}}\fi
  \ifdim\dimexpr\ht0+\dp0>\unfoldheight\setbox0\hbox{\resizebox*{!}{\unfoldheight}{\box0}}\fi}%
)";

// Being as wide as the line, a figure in Beamer is left as it is by \resizebox{\linewidth}.
constexpr std::string_view figure_macros = R"(\def\unfoldshow{\@ifundefined{ver@beamer.cls}{%
  \@ifundefined{ver@standalone.cls}{\unfoldshrink}{}\leavevmode\box0}{\unfoldcentre}}%
\def\unfoldcentre{\unfoldshrink\setbox0\hbox to\linewidth{\hss\box0\hss}%
  \ifbeamer@inframe\leavevmode\box0\else\unfoldframe\fi}%
\makeatother\unfoldmeasure\setbox0\hbox{%
)";

// Between frames, a box gets a frame of its own.
constexpr std::string_view own_frame =
    R"(\ifdefined\unfoldpage\else\newbox\unfoldpage\newbox\unfoldrest\fi
\def\unfoldframe{\setbox\unfoldpage\box0\frame{\noindent\copy\unfoldpage}}%
)";

// In Beamer, all the text is set in one box, as wide as its longest line, and \unfolddeal splits
// that into slides. Inside a frame they are its overlays, so each has the frame's title.
constexpr std::string_view text_macros = R"(\@ifundefined{ver@beamer.cls}{%
  \def\unfoldheading{\subsection*}\def\unfoldslide#1{#1}\def\unfoldpar{\par}%
  \def\unfoldline#1{\noindent\hspace*{#1\fontdimen2\font}}%
  \def\unfoldopen{\leavevmode\par}\def\unfoldclose{}%
}{%
  \def\unfoldbreak#1#2{\par\vskip0pt plus#1\penalty#2\vskip0pt plus-#1\relax}%
  \def\unfoldheading#1{\unfoldbreak{20pt}{-5000}\noindent\structure{\bfseries#1}\par\nobreak}%
  \def\unfoldline#1{\ifnum#1=0 \ifnum\lastpenalty=0 \unfoldbreak{7pt}0\fi\fi
    \hsize1.5\linewidth\noindent\hspace*{#1\fontdimen2\font}}%
  \def\unfoldpar{\par\setbox0\lastbox\nointerlineskip\hbox{\unhbox0}}%
  \def\unfoldslide#1{\hline\end{tabular}\unfoldpar\medskip\noindent\unfoldtable}%
  \def\unfoldopen{\par\unfoldmeasure\setbox\unfoldrest\vbox\bgroup
    \hsize\linewidth\hfuzz\maxdimen\linespread{0.9}\footnotesize%
    \let\small\relax\hbox to\linewidth{}\nobreak}%
  \def\unfoldclose{\egroup\vfuzz\maxdimen\vbadness\@M\edef\unfoldwidth{\the\wd\unfoldrest}%
    \ifbeamer@inframe\ifnum\beamer@autobreakcount>0 \let\unfoldshow\unfoldflow\fi
    \else\let\unfoldshow\unfoldalone\fi\unfolddeal1}%
  \def\unfolddeal#1{%
    \setbox0\vsplit\unfoldrest to\dimexpr\unfoldheight*\dimexpr\unfoldwidth\relax/\linewidth\relax
    \setbox0\vbox{\unvbox0}\wd0=\unfoldwidth\unfoldshrink\unfoldshow{#1}%
    \ifvoid\unfoldrest\else\expandafter\unfolddeal\expandafter{\the\numexpr#1+1\expandafter}\fi}%
  \def\unfoldalone#1{\unfoldframe}\def\unfoldflow#1{\box0\penalty-\@M}%
  \def\unfoldshow#1{\setbox\unfoldpage\box0
    \ifvoid\unfoldrest\only<#1-|handout:#1->{\box\unfoldpage}\else
    \only<#1|handout:#1>{\box\unfoldpage}\fi}%
}%
\makeatother\unfoldopen
)";

}  // namespace

void begin_latex(Writer& out, std::string_view preamble) {
  out << before_preamble << preamble << after_preamble;
}

void end_latex(Writer& out) { out << "\\unfoldend\n"; }

void begin_latex_text(Writer& out) {
  begin_latex(out, R"(\documentclass{article}\usepackage[margin=2cm]{geometry})");
  out << fitting << own_frame << text_macros;
}

void end_latex_text(Writer& out) {
  out << "\\unfoldclose\\endgroup\n";
  end_latex(out);
}

void begin_latex_figure(Writer& out) {
  begin_latex(out, R"(\documentclass{standalone}\usepackage{tikz})");
  out << fitting << own_frame << figure_macros;
}

void end_latex_figure(Writer& out) {
  out << "}\\unfoldshow\\endgroup\n";
  end_latex(out);
}

}  // namespace unfold
