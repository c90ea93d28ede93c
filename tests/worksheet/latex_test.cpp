// What a lecturer's own LaTeX makes of our files.
#include <fmt/format.h>

#include "support/shell.hpp"

namespace unfold::test {
namespace {

/// The text of a deck, which must compile with nothing over its edges.
std::string deck_text(const Shell& shell, const std::string& options, const std::string& frames) {
  shell.write("deck.tex", fmt::format(R"(\documentclass[{}]{{beamer}}\usetheme{{Madrid}}
\usepackage{{tikz}}\begin{{document}}{}\frame{{The end}}\end{{document}})",
                                      options, frames));
  CHECK_THAT(shell.output("pdflatex -halt-on-error deck"), !has("Overfull"));
  return shell.output("pdftotext deck.pdf -");
}

}  // namespace

TEST_CASE("each view fits a Beamer deck, whole and with its headings, in a frame or between two") {
  const Shell shell;
  std::string frames;
  int number = 0;
  for (const std::string view : {"explain 3", "compare 3", "trace 4 --state", "count 30", "at 5 11",
                                 "tree 3", "tree 3 --direction right", "compare 12 --range 1:2"}) {
    shell.output(fmt::format("unfold {} -o v{}.tex", view, ++number));
    frames +=
        fmt::format("\\begin{{frame}}{{Title}}My words.\n\n\\input{{v{}}}\\end{{frame}}", number);
  }
  frames += R"(\begin{frame}{Title}\resizebox{\linewidth}{!}{\input{v7}}\end{frame}
\begin{frame}[allowframebreaks]{Title}\input{v1}\end{frame}\input{v1}\input{v6})";
  const std::string text = deck_text(shell, GENERATE("", "aspectratio=169,handout"), frames);
  for (const std::string once_each : {"Step 1", "Step 4", "The moves in pre-order"}) {
    CHECK(occurrences(text, once_each) == 3);
  }
  CHECK_THAT(text, has("The moves agree") && has("1073741823") && has("15. Move disk 1") &&
                       has("The end"));
}

TEST_CASE("pdflatex compiles any character, and names the engine for those that it lacks") {
  const Shell shell;
  const std::string pegs = " --pegs '└─✓⟶,ạħ左,ðą«é' ";
  shell.output("unfold trace 1" + pegs + "-o t.tex && unfold tree 1" + pegs + "-o f.tex");
  CHECK_THAT(shell.output("pdflatex -halt-on-error t"), has("U+5DE6 needs xelatex"));
  CHECK_THAT(deck_text(shell, "", R"(\input{t}\input{f})"), has("U+1EA1") && has("+-"));
}

}  // namespace unfold::test
