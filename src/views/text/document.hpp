#pragma once

#include <string_view>

#include "unfold/core/format.hpp"
#include "unfold/core/writer.hpp"

namespace unfold {

/// Headings, paragraphs, listings and tables, streamed as text, Markdown or LaTeX. All that it is
/// given is printable text, and stays text.
class Document {
 public:
  Document(Writer& out, Format format);

  /// From now on, LaTeX sets a word such as `n^2` in a paragraph as mathematics.
  void allow_formulas() { has_formulas_ = true; }

  void heading(std::string_view text);
  void paragraph(std::string_view text, Ink ink = Ink::plain);
  /// A line in a fixed-width font. Lines in a row make one listing.
  void line(std::string_view text);
  /// The same for a formula, which LaTeX sets as mathematics.
  void formula(std::string_view text);
  /// A line in parts, for a view that writes the text itself, through `literal`.
  void begin_line(int indent);
  void literal(std::string_view text);
  void end_line();
  /// Ends the listing or table in hand, and leaves room for something new.
  void begin_block();
  void finish();

  Writer& out() const { return out_; }
  Format format() const { return format_; }

 private:
  void end_listing();

  Writer& out_;
  Format format_;
  bool has_formulas_ = false;
  bool empty_ = true;
  bool in_listing_ = false;
};

}  // namespace unfold
