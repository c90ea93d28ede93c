#include "unfold/views/figure/font.hpp"

#include <cmath>

#include "support/shell.hpp"
#include "unfold/raster/cairo_rasteriser.hpp"
#include "unfold/views/figure/backends.hpp"

namespace unfold::test {
namespace {

using Lines = std::vector<std::string_view>;
constexpr Font typewriter{.size = 10, .face = Face::mono};

/// The width of each word in a PDF that has one on each line, as poppler reads it.
std::vector<double> widths_in_pdf(const std::vector<std::string>& words, const Font& font) {
  const Shell shell;
  shell.write("words.pdf", written([&](Writer& out) {
                write_figure(CairoRasteriser(), Format::pdf, {{2000, 14'000}}, 1, out,
                             [&](Canvas& canvas) {
                               double y = 0;
                               for (const auto& text : words)
                                 canvas.text({10, y += 140}, text, {font});
                             });
              }));
  std::vector<double> widths;
  const std::string script = R"(pdftotext -bbox words.pdf - | awk -F'"' '/<word/ {print $6 - $2}')";
  for (const std::string& line : lines_of(shell.output(script))) widths.push_back(std::stod(line));
  return widths;
}

TEST_CASE("the table's widths are the font's") {
  const Font font{
      .size = 100, .face = GENERATE(Face::sans, Face::mono), .bold = GENERATE(false, true)};
  std::vector<std::string> words;
  for (char letter = '!'; letter <= '~'; ++letter) words.push_back({'x', letter});
  const std::vector<double> widths = widths_in_pdf(words, font);
  REQUIRE(widths.size() == words.size());
  for (std::size_t index = 0; index < words.size(); ++index) {
    CAPTURE(words[index]);
    CHECK(std::abs(widths[index] - text_width(words[index], font)) < 0.6);
  }
}

TEST_CASE("text in other scripts keeps within its estimate") {
  const Font font{.size = 100, .bold = true};
  const std::vector<std::string> words = {"ЖШЩЮ", "œæœæ", "左中右"};
  const std::vector<double> widths = widths_in_pdf(words, font);
  REQUIRE(widths.size() == words.size());
  for (std::size_t index = 0; index < words.size(); ++index) {
    CHECK(widths[index] <= text_width(words[index], font) * 1.011);
  }
}

TEST_CASE("wrapping breaks at spaces, and inside a word only if it must") {
  CHECK(wrapped("one two  three", typewriter, 7 * 6.02) == Lines{"one two", "three"});
  CHECK(wrapped("a abcdefgh", typewriter, 3 * 6.02) == Lines{"a", "abc", "def", "gh"});
  CHECK(wrapped("左中右", typewriter, 4 * 6.02) == Lines{"左中", "右"});
  CHECK(wrapped("左b", typewriter, 0) == Lines{"左", "b"});
  CHECK(wrapped("", typewriter, 10) == Lines{""});
}

TEST_CASE("shortening marks the cut, and leaves alone what fits") {
  CHECK(shortened("abcdef", typewriter, 4 * 6.02) == "abc…");
  CHECK(shortened("abcd", typewriter, 4 * 6.02) == "abcd");
}

}  // namespace
}  // namespace unfold::test
