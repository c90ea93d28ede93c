#include "unfold/views/text/document.hpp"

#include "unfold/core/escape.hpp"
#include "unfold/views/text/formula.hpp"
#include "unfold/views/text/latex.hpp"

namespace unfold {

Document::Document(Writer& out, Format format) : out_(out), format_(format) {
  if (format_ == Format::latex) begin_latex_text(out_);
}

void Document::heading(std::string_view text) {
  begin_block();
  switch (format_) {
    case Format::markdown: out_ << "### " << markdown_text(text) << '\n'; break;
    case Format::latex: out_ << "\\unfoldheading{" << latex_text(text) << "}\n"; break;
    default: out_ << Ink::strong << text << Ink::plain << '\n';
  }
}

void Document::paragraph(std::string_view text, Ink ink) {
  begin_block();
  switch (format_) {
    case Format::markdown: out_ << markdown_text(text) << '\n'; break;
    case Format::latex:
      out_ << "\\noindent " << (has_formulas_ ? latex_with_formulas(text) : latex_text(text))
           << "\\par\\medskip\n";
      break;
    default: out_ << ink << text << Ink::plain << '\n';
  }
}

void Document::line(std::string_view text) {
  const std::size_t indent = std::min(text.find_first_not_of(' '), text.size());
  begin_line(static_cast<int>(indent));
  literal(text.substr(indent));
  end_line();
}

void Document::formula(std::string_view text) {
  if (format_ != Format::latex) return line(text);
  begin_line(static_cast<int>(text.find_first_not_of(' ')));
  out_ << "{\\normalfont" << latex_formula(text) << '}';
  end_line();
}

// In Markdown a listing is an indented block, since users' text could close a fence.
void Document::begin_line(int indent) {
  if (!in_listing_) {
    begin_block();
    in_listing_ = true;
    if (format_ == Format::latex) {
      out_ << R"({\ttfamily\frenchspacing\raggedright\parskip0pt)" << '\n';
    }
  }
  if (format_ == Format::latex) {
    out_ << "\\unfoldline{" << indent << '}';
  } else {
    out_.spaces(format_ == Format::markdown ? indent + 4 : indent);
  }
}

void Document::literal(std::string_view text) {
  if (format_ == Format::latex) {
    out_ << latex_text(text);
  } else {
    out_ << text;
  }
}

void Document::end_line() { out_ << (format_ == Format::latex ? "\\unfoldpar\n" : "\n"); }

void Document::begin_block() {
  end_listing();
  if (!empty_) out_ << '\n';
  empty_ = false;
}

void Document::finish() {
  end_listing();
  if (format_ == Format::latex) end_latex_text(out_);
}

void Document::end_listing() {
  if (in_listing_ && format_ == Format::latex) out_ << "}\\medskip\n";
  in_listing_ = false;
}

}  // namespace unfold
