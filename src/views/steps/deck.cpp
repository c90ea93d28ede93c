#include "unfold/views/figure/backends.hpp"
#include "unfold/views/steps/slides.hpp"
#include "unfold/views/text/latex.hpp"

namespace unfold {
namespace {

/// What goes round each picture. It takes its size from the page that it lands on, which may be in
/// the lecturer's own document.
struct Wrapping {
  std::string_view preamble;  ///< a format, for the page's width and height
  std::string_view before;
  std::string_view after;
};

constexpr Wrapping beamer = {
    R"(\documentclass[aspectratio=169]{{beamer}}\setbeamertemplate{{navigation symbols}}{{}}
\usepackage{{tikz}})",
    R"(\begin{frame}[plain]\vbox to\paperheight{\vss\makebox[\textwidth]{\resizebox{\paperwidth}{!}{%)",
    R"(}}\vss}\vskip-\paperheight\vskip0pt plus 1filll\end{frame})"};
constexpr Wrapping article = {
    R"(\documentclass{{article}}\usepackage[paperwidth={}bp,paperheight={}bp,margin=0pt]{{geometry}}
\usepackage{{tikz}}\pagestyle{{empty}})",
    R"(\clearpage\vbox to\textheight{\vss\hbox to\textwidth{\resizebox{\textwidth}{!}{%)",
    R"(}\hss}\vss})"};

}  // namespace

void write_pdf(const Rasteriser& rasteriser, const Deck& deck, Writer& out) {
  const auto canvas = rasteriser.pdf_canvas(out);
  for (int page = 0; page < deck.pages; ++page) deck.draw(*canvas, page);
  canvas->finish();
}

void write_latex(const Deck& deck, Writer& out) {
  const bool slides = deck.extent.width > deck.extent.height;
  const Wrapping& wrapping = slides ? beamer : article;
  begin_latex(out,
              fmt::format(fmt::runtime(wrapping.preamble), deck.extent.width, deck.extent.height));
  const auto canvas = tikz_canvas(out);
  for (int page = 0; page < deck.pages; ++page) {
    out << wrapping.before << '\n';
    deck.draw(*canvas, page);
    out << wrapping.after << '\n';
  }
  canvas->finish();
  end_latex(out);
}

void write_gif(const Rasteriser& rasteriser, const Deck& deck, double scale,
               int milliseconds_a_page, Writer& out) {
  std::vector<int> milliseconds(deck.pages, milliseconds_a_page);
  milliseconds.back() *= 3;
  rasteriser.write_gif(milliseconds, scale, out, deck.draw);
}

void write_frame(const Rasteriser& rasteriser, const Deck& deck, int page, Format format,
                 double scale, Writer& out) {
  const auto canvas = format == Format::svg ? svg_canvas(out) : rasteriser.png_canvas(out, scale);
  deck.draw(*canvas, page);
  canvas->finish();
}

}  // namespace unfold
