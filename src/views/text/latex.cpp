#include "unfold/views/text/latex.hpp"

#include <map>
#include <utility>

#include "unfold/core/byte_escapes.hpp"
#include "unfold/core/characters.hpp"
#include "unfold/core/unicode.hpp"

namespace unfold {
namespace {

// Braces keep ligatures such as -- and !` apart, and a bracket from being read as an option.
const ByteEscapes ascii_spellings = {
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

/// Characters that every engine has in its fonts for mathematics.
// clang-format off
const std::map<std::string_view, std::string_view> math_signs = {
    {"−", "-"}, {"·", R"(\cdot)"}, {"×", R"(\times)"}, {"≈", R"(\approx)"},
    {"≥", R"(\geq)"}, {"≤", R"(\leq)"}, {"≠", R"(\neq)"}, {"∞", R"(\infty)"},
    {"→", R"(\rightarrow)"}, {"←", R"(\leftarrow)"}, {"↑", R"(\uparrow)"}, {"↓", R"(\downarrow)"},
    {"⇒", R"(\Rightarrow)"}, {"⟶", R"(\longrightarrow)"}, {"↔", R"(\leftrightarrow)"},
    {"⌊", R"(\lfloor)"}, {"⌋", R"(\rfloor)"}, {"⌈", R"(\lceil)"}, {"⌉", R"(\rceil)"},
    {"√", R"(\surd)"}, {"⋮", R"(\vdots)"}, {"⋯", R"(\cdots)"}, {"∅", R"(\emptyset)"},
    {"Θ", R"(\Theta)"}, {"Ω", R"(\Omega)"}, {"Σ", R"(\Sigma)"}, {"φ", R"(\varphi)"},
    {"⁰", "^0"}, {"¹", "^1"}, {"²", "^2"}, {"³", "^3"}, {"⁴", "^4"}, {"⁵", "^5"}, {"⁶", "^6"},
    {"⁷", "^7"}, {"⁸", "^8"}, {"⁹", "^9"}, {"ⁿ", "^n"}, {"ⁱ", "^i"}, {"ᵏ", "^k"}, {"⁻", "^-"},
    {"₀", "_0"}, {"₁", "_1"}, {"₂", "_2"}, {"₃", "_3"}, {"₄", "_4"}, {"₅", "_5"}, {"₆", "_6"},
    {"₇", "_7"}, {"₈", "_8"}, {"₉", "_9"},
};
// clang-format on

/// What pdflatex shows for a character that it lacks.
std::string stand_in(char32_t code) {
  const auto is_among = [&](std::u32string_view codes) {
    return codes.find(code) != std::u32string_view::npos;
  };
  if (is_among(U"─━═")) return "-";
  if (is_among(U"│┃║")) return R"(\textbar)";
  if (code >= U'─' && code <= U'╰') return "+";
  if (is_among(U"✓✔")) return R"($\surd$)";
  if (is_among(U"✗✘")) return R"($\times$)";
  return fmt::format("\\unfoldcode{{{:04X}}}", static_cast<std::uint32_t>(code));
}

std::string spelling_of(char32_t code, std::string_view character) {
  if (const auto sign = math_signs.find(character); sign != math_signs.end()) {
    return fmt::format("${}$", sign->second);
  }
  if (code == U'…') return R"(\ldots{})";
  if (code == U'\uFFFD') return "?";
  // Every font encoding has these, so they need no macro and no stand-in.
  constexpr std::u32string_view dashes_and_quotes = U"–—‘’“”";
  const bool is_common_letter =
      code >= U'À' && code <= U'ÿ' && (code | 0x20) != U'ð' && (code | 0x20) != U'þ';
  if (is_common_letter || dashes_and_quotes.find(code) != std::u32string_view::npos) {
    return std::string(character);
  }
  return fmt::format("\\unfoldchar\\unfold{}{{{}}}{{{}}}",
                     display_width(character) == 2 ? "wide" : "other", character, stand_in(code));
}

}  // namespace

std::string latex_text(std::string_view text) {
  std::string latex;
  std::size_t copied = 0;
  char32_t previous = 0;
  for_each_character(text, [&](char32_t code, std::string_view character) {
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

std::string latex_sign(std::string_view character) {
  if (const auto sign = math_signs.find(character); sign != math_signs.end())
    return std::string(sign->second) + ' ';
  const bool is_plain = character.size() == 1 &&
                        std::string_view(R"(\{}$&%#^_~)").find(character) == std::string_view::npos;
  return is_plain ? std::string(character) : "\\mbox{" + latex_text(character) + "}";
}

bool needs_xelatex(std::string_view latex) { return latex.contains(R"(}{\unfoldcode{)"); }

}  // namespace unfold
