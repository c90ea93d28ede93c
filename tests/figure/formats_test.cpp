// `unfold tree` in each picture format, as the programs that use such files read it.
#include <cmath>

#include <fmt/format.h>

#include "support/shell.hpp"

namespace unfold::test {
namespace {

std::string svg_query(const Shell& shell, const std::string& path) {
  return shell.output("xmllint --huge --xpath " + word(path) + " t.svg");
}

TEST_CASE("an SVG has one named group of real text for each call and move") {
  const Shell shell;
  shell.output("unfold tree 3 --pegs X,Y,Z -o t.svg && rsvg-convert t.svg -o t.png");
  CHECK(svg_query(shell, "count(//*[starts-with(@id, 'c')])") == "15\n");
  CHECK(svg_query(shell, "count(//*[starts-with(@id, 'm')])") == "7\n");
  CHECK(svg_query(shell, "count(//*[starts-with(@id, 'to-')])") == "21\n");
  CHECK(svg_query(shell, "normalize-space(//*[@id='c1'])") == "TH(3, X, Y, Z)\n");
  CHECK(svg_query(shell, "normalize-space(//*[@id='m3'])") == "3 Move disk 1 from Z to Y\n");
}

TEST_CASE("moves are in the course's words") {
  const Shell shell;
  shell.output("unfold tree 2 --move-format '{step}: {from}-{to}' -o t.svg");
  CHECK(svg_query(shell, "//*[@id='m2']/*/text()") == "2: A-C\n");
}

TEST_CASE("calls can be numbered, and the stack at the focus is highlighted") {
  const Shell shell;
  shell.output("unfold tree 3 --number-calls --focus 5 --depth all -o t.svg");
  CHECK(svg_query(shell, "//*[@id='c9']/*/text()") == "#9\nTH(2, B, A, C)\n");
  CHECK(svg_query(shell, "//*[local-name()='g'][contains(@class, '-active')]/@id") ==
        " id=\"c1\"\n id=\"c9\"\n id=\"c10\"\n id=\"m5\"\n");
}

TEST_CASE("the pegs under a move are as it leaves them, and a disk has its moves' colour") {
  const Shell shell;
  shell.output("unfold tree 3 --state -o t.svg");
  const auto middle = [&](const std::string& id) {
    const std::string box = "//*[@id='" + id + "']/*[1]";
    return std::stod(svg_query(shell, box + "/@x + " + box + "/@width div 2"));
  };
  CHECK(std::abs(middle("m4-d1") - middle("m4")) < 0.1);
  CHECK(std::abs(middle("m4-d2") - middle("m4")) < 0.1);
  CHECK(middle("m4-d3") > middle("m4") + 20);
  CHECK(svg_query(shell, "//*[@id='m4-d3']/*[1]/@fill") ==
        svg_query(shell, "//*[@id='m4']/*[1]/@fill"));
}

TEST_CASE("64 disks make one small page with exact counts, in embedded fonts") {
  const Shell shell;
  shell.output("unfold tree 64 -o t.pdf");
  const std::string text = shell.output("pdftotext t.pdf -");
  CHECK(occurrences(text, "9,223,372,036,854,775,807 calls") == 4);
  CHECK_THAT(text, has("9,223,372,036,854,775,808"));
  CHECK(std::stod(shell.output("pdfinfo t.pdf | awk '/Page size/ {print $3}'")) < 1450);
  CHECK(shell.output("pdffonts t.pdf | awk 'NR > 2 {print $(NF - 4)}' | sort -u") == "yes\n");
}

TEST_CASE("a PNG has the pixels that the scale asks for, on the theme's background") {
  const Shell shell;
  const auto header = [&](const std::string& options) {
    return shell.output("unfold tree 2 -o t.png " + options +
                        " && od -An -j16 -N4 -tu4 --endian=big t.png");
  };
  const int width = std::stoi(header("--scale 1"));
  CHECK(std::stoi(header("")) == 2 * width);
  CHECK(std::stoi(header("--scale 3 --theme dark")) == 3 * width);
  CHECK(
      shell.output(R"(echo '\pdfximage{t.png}\shipout\hbox{\pdfrefximage\pdflastximage}\end' > p.tex
                        pdftex p.tex > log && pdfimages p.pdf p && tail -c 3 p-000.ppm | od -An -tx1)") ==
      " 14 18 1f\n");
}

TEST_CASE("the print theme has no colour") {
  const Shell shell;
  CHECK(shell.output(R"(unfold tree 4 --theme print --focus 3 --depth all --state -f svg |
                        grep -oE '"#[0-9a-f]{6}"' | sed -E 's/"#(..)\1\1"/grey/' | sort -u)") ==
        "grey\n");
}

TEST_CASE("TikZ compiles alone and by input, where its nodes can be referred to") {
  const Shell shell;
  shell.output("unfold tree 3 --state --focus 2 --depth all -o t.tex && pdflatex -halt-on-error t");
  CHECK_THAT(shell.output("pdftotext t.pdf -"), has("TH(3, A, B, C)"));
  shell.output(
      R"(sed -i 's/^\\end{tikzpicture}/\\node[call, above] at (m4.north) {mine};&/' t.tex)");
  shell.write("notes.tex", R"(\documentclass{article}\usepackage{tikz}\begin{document}
                              \resizebox{\linewidth}{!}{\input{t}} after\end{document})");
  const std::string text =
      shell.output("pdflatex -halt-on-error notes > log && pdftotext notes.pdf -");
  CHECK_THAT(text, has("TH(3, A, B, C)") && has("mine") && has("after"));
}

TEST_CASE("the pegs of 1,000 disks fit in TeX's memory") {
  CHECK_THAT(Shell().output("unfold tree 1000 --state -o t.tex && pdflatex -halt-on-error t > log "
                            "&& pdftotext t.pdf -"),
             has("Move disk 1000"));
}

TEST_CASE("awkward names come out as that text in every format") {
  const Shell shell;
  for (const std::string& name : awkward_names) {
    CAPTURE(name);
    const std::string tree =
        "unfold tree 1 --name " + word(name) + " --pegs " + word(name + ",B,C");
    const std::string root = fmt::format("{0}(1, {0}, B, C)", name);
    const std::string latex = name == "左" ? "xelatex" : "pdflatex";
    shell.output(tree + " --state -o t.svg");
    CHECK_THAT(svg_query(shell, "string(//*[@id='c1'])"), has(root));
    CHECK_THAT(shell.output(tree + " -f pdf | pdftotext - -"), has(root));
    CHECK_THAT(shell.output(fmt::format(
                   "{} -o t.tex && {} -halt-on-error t > log && pdftotext t.pdf -", tree, latex)),
               has(root));
    for (const char* options : {" --engine dot", " --merge"}) {
      shell.output(tree + options + " -o t.svg");
      CHECK_THAT(svg_query(shell, "string(/)"), has(root));
    }
  }
}

TEST_CASE("the same command gives the same bytes, whatever the fonts and the locale") {
  const Shell shell;
  for (const std::string format : {"svg", "latex"}) {
    const std::string tree = "unfold tree 4 --state --pegs 左,中,右 -f " + format;
    CHECK(shell.output(tree) == shell.output("FONTCONFIG_FILE=/dev/null LC_ALL=C " + tree));
  }
}

TEST_CASE("a run without calls still makes a picture") {
  CHECK_THAT(Shell().output("unfold tree 0 --base 1 -f pdf | pdftotext - -"), has("No calls"));
}

TEST_CASE("a chain 100,000 deep is drawn whole as SVG, with the program's failure") {
  const Shell shell;
  CHECK(shell
            .run(R"(echo '{"version": 1}' > run.jsonl
                     seq -f '{"event": "call", "name": "f", "args": ["%.0f"]}' 100000 >> run.jsonl
                     unfold tree run.jsonl --depth all -o t.svg)")
            .status == 1);
  CHECK(shell.output("xmllint --stream --noout t.svg && grep -c 'did not return' t.svg") ==
        "100000\n");
}

TEST_CASE("a picture that its format cannot hold is refused, and the old file is kept") {
  const Shell shell;
  shell.write("t.pdf", "old");
  CHECK_THAT(shell.refusal("unfold tree 8 --depth all -o t.pdf"), has("14,400") && has("--depth"));
  CHECK(shell.read("t.pdf") == "old");
  CHECK_THAT(shell.refusal("unfold tree 8 --depth all -o t.png"), has("32,767") && has("--scale"));
  CHECK_THAT(shell.refusal("unfold tree 8 --depth all -o t.tex"), has("LaTeX page"));
  CHECK_THAT(shell.refusal("unfold tree 64 --depth all -o t.svg"), has("5,000,000"));
}

TEST_CASE("an option that is wrong, or would do nothing, is refused") {
  const Shell shell;
  CHECK_THAT(shell.refusal("unfold tree 3 --scale 2 -o t.svg"), has("--scale"));
  CHECK_THAT(shell.refusal("unfold tree 3 --state"), has("--state"));
  CHECK_THAT(shell.refusal("unfold tree 3 --theme dark -f text"), has("--theme"));
  CHECK_THAT(shell.refusal("unfold tree 3 --theme drak -o t.svg"), has("'dark'"));
  CHECK_THAT(shell.refusal("unfold tree 3 --engine tidy"), has("svg, pdf"));
  CHECK_THAT(shell.refusal("unfold tree 3 -o t.jpg"), has("--engine dot"));
  for (const std::string scale : {"0", "nan", "2x", "17", "''"}) {
    CHECK_THAT(shell.refusal("unfold tree 3 -o t.png --scale " + scale), has("0.25 to 16"));
  }
}

}  // namespace
}  // namespace unfold::test
