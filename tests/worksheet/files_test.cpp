#include <algorithm>
#include <regex>

#include <fmt/format.h>

#include "support/shell.hpp"

namespace unfold::test {
namespace {

struct Word {
  double left, top, right, bottom;
};

/// Where poppler finds the words of each page.
std::vector<std::vector<Word>> words_of(const Shell& shell, const std::string& pdf) {
  std::vector<std::vector<Word>> pages;
  const std::regex box(R"re(xMin="(.*)" yMin="(.*)" xMax="(.*)" yMax="([^"]*)">)re");
  for (const std::string& line : lines_of(shell.output("pdftotext -bbox " + pdf + " -"))) {
    std::smatch at;
    if (occurrences(line, "<page ") > 0) pages.emplace_back();
    if (!std::regex_search(line, at, box)) continue;
    pages.back().push_back(
        {std::stod(at[1]), std::stod(at[2]), std::stod(at[3]), std::stod(at[4])});
  }
  return pages;
}

int overlaps(const std::vector<Word>& page) {
  int count = 0;
  for (auto word = page.begin(); word != page.end(); ++word) {
    count += static_cast<int>(std::count_if(page.begin(), word, [&](const Word& other) {
      return std::min(word->right, other.right) - std::max(word->left, other.left) > 1 &&
             std::min(word->bottom, other.bottom) - std::max(word->top, other.top) > 2;
    }));
  }
  return count;
}

}  // namespace

TEST_CASE("on A4 and on Letter, all words lie apart and within the margins") {
  const std::string subject =
      GENERATE("1", "3", "4 --depth all", "5 --base 1 --hide-base", "12 --range 1000:1063",
               "64 --focus 6148914691236517205", "1000",
               "4 --name towerOfHanoi --pegs source,auxiliary,destination --base 1");
  const auto [paper, width, height] =
      GENERATE(table<std::string, double, double>({{"a4", 595.28, 841.89}, {"letter", 612, 792}}));
  const Shell shell;
  shell.output(fmt::format("unfold worksheet {} --paper {} -o s.pdf --key k.pdf", subject, paper));
  for (const std::string pdf : {"s.pdf", "k.pdf"}) {
    CAPTURE(subject, pdf, width);
    CHECK_THAT(shell.output("pdfinfo " + pdf), has(fmt::format("{} x {} pts", width, height)));
    for (const std::vector<Word>& page : words_of(shell, pdf)) {
      CHECK(overlaps(page) == 0);
      CHECK(std::ranges::min(page, {}, &Word::left).left > 36);
      CHECK(std::ranges::min(page, {}, &Word::top).top > 36);
      CHECK(std::ranges::max(page, {}, &Word::right).right < width - 36);
      CHECK(std::ranges::max(page, {}, &Word::bottom).bottom < height - 30);
    }
  }
}

TEST_CASE("in every format, the key holds the answers and the sheet's file does not") {
  const std::string extension = GENERATE("txt", "md", "tex", "pdf");
  const Shell shell;
  shell.output(fmt::format(
      "unfold worksheet 5 --questions moves,move,stack,count --move-format 'zap{{disk}}' "
      "-o s.{0} --key k.{0}",
      extension));
  const auto contents = [&](const std::string& name) {
    const std::string file = name + "." + extension;
    return extension == "pdf" ? shell.output("pdftotext " + file + " -") : shell.read(file);
  };
  for (const std::string answer : {"zap1", "zap5", "TH(4"}) {
    CHECK(occurrences(std::regex_replace(contents("k"), std::regex(R"(\\)"), ""), answer) > 0);
    CHECK(occurrences(std::regex_replace(contents("s"), std::regex(R"(\\)"), ""), answer) == 0);
  }
}

TEST_CASE("each copy starts a leaf of its own, and bears the same number as its key") {
  const Shell shell;
  shell.output("unfold worksheet 3 --copies 30 -o s.pdf --key k.md");
  const std::string marks = R"( | grep -oi 'sheet [0-9]* ([0-9A-F]*)' | cut -c7- | uniq)";
  const std::string on_sheets = shell.output("pdftotext s.pdf -" + marks);
  CHECK(lines_of(on_sheets).size() == 30);
  CHECK(on_sheets == shell.output("cmark-gfm k.md" + marks));
  CHECK(occurrences(shell.output("pdftotext s.pdf -"), "page 1 of 4") == 30);
}

TEST_CASE("a sheet has marks and a line for a student number, and its key may be a table") {
  const Shell shell;
  const std::string command = "unfold worksheet 3 --questions moves,move,pegs --copies 2 ";
  shell.output(command + "-o s.pdf --key k.csv");
  CHECK_THAT(shell.output("pdftotext s.pdf -"),
             has("Student number:") && has("[5 marks]") && has("/ 10"));
  CHECK_THAT(shell.output(command), has("Student number: _") && has("Question 2 (2 marks)"));
  CHECK(shell.output(R"sh(python3 -c "
import csv
rows = list(csv.DictReader(open('k.csv', encoding='utf-8-sig')))
print(len(rows), sum(int(row['marks']) for row in rows), rows[0]['answer'].split('; ')[3])")sh") ==
        "6 20 Move disk 3 from A to C\n");
}

TEST_CASE("names and titles stay text in PDF, LaTeX and Markdown") {
  const Shell shell;
  const std::string command =
      R"(unfold worksheet 2 --name '</script>' --pegs 'a"b\,$x_1&%,{}' --title '*A* & #1' )";
  shell.output(command + "-o s.pdf --key k.tex && pdflatex -halt-on-error k");
  for (const std::string pdf : {"s.pdf", "k.pdf"}) {
    CHECK_THAT(shell.output("pdftotext " + pdf + " -"), has("</script>(2") && has("a\"b\\") &&
                                                            has("$x_1&%") && has("{}") &&
                                                            has("*A* & #1"));
  }
  CHECK_THAT(shell.output("pdfinfo k.pdf"), has("(A4)"));
  const std::string html = shell.output(command + "-f md | cmark-gfm --unsafe");
  CHECK_THAT(html, has("<h1>*A* &amp; #1</h1>") && has("&lt;/script&gt;(2") && !has("<em>"));
  CHECK_THAT(shell.output("unfold worksheet 2 --pegs 左,中,右 -f pdf | pdftotext - -"), has("左"));
}

TEST_CASE("the sheet and the key are both written, or neither is") {
  const Shell shell;
  shell.write("old.txt", "old");
  for (const std::string options :
       {"-o old.txt --key /dev/full", "-o /dev/full --key old.txt", "--key old.txt > /dev/full",
        "--key /dev/full", "-o /dev/full --key -", "-o old.txt --key nowhere/k.txt",
        "-o new.txt --key old.txt --questions moves --copies 30",
        "-o old.txt --key new.pdf --name $(printf 'x%.0s' {1..200})"}) {
    CAPTURE(options);
    shell.refusal("unfold worksheet 3 " + options);
    CHECK(shell.output("ls -A && cat old.txt") == "old.txt\nold");
  }
  shell.output("unfold worksheet 3 --copies 1000 --key k.txt | head -1");
  CHECK_THAT(shell.read("k.txt"), has("Key to sheet 1000"));
}

TEST_CASE("the key never goes where the sheet does, nor over an input") {
  const Shell shell;
  shell.output("mkdir d && ln -s s.txt link.txt && unfold trace 3 -f jsonl -o run");
  for (const std::string options : {"--key -", "-o s.txt --key s.txt", "-o s.txt --key d/../s.txt",
                                    "-o s.txt --key link.txt", "--key t.txt > t.txt"}) {
    CHECK_THAT(shell.refusal("unfold worksheet 3 " + options), has("a file of its own"));
  }
  CHECK_THAT(shell.refusal("unfold worksheet run --key run"), has("is an input"));
}

TEST_CASE("questions come in the order given, and the first is about the subject itself") {
  const std::string sheet = Shell().output(
      "unfold worksheet 'TH(3, X, Y, Z)' --questions 'Moves, move,move' | grep -E '^(List|What)'");
  CHECK(sheet.starts_with("List the moves of TH(3, X, Y, Z)"));
  CHECK(occurrences(sheet, "What is move") == 2);
}

TEST_CASE("what cannot make a worksheet is refused with the reason") {
  const auto [options, reason] = GENERATE(table<std::string, std::string>({
      {"0", "0 disks make no moves"},
      {"3 --questions tre", "did you mean 'tree'"},
      {"3 --questions ''", "no kind of question called ''"},
      {"3 --questions moves --copies 30", "only 6 different sheets of equal difficulty, not 30"},
      {"3 --questions moves,moves,moves,moves,moves,moves,moves", "no moves question is left"},
      {"3 --questions mistake --move-format go", "--move-format"},
      {"3 --copies 0", "from 1 to 1000"},
      {"3 --seed -1", "--seed"},
      {"3 --title ''", "--title cannot be"},
      {"3 --key k.docx", "end its name with .pdf"},
      {"3 --paper letter", "is for PDF and LaTeX"},
      {"3 --depth 0", "no blanks"},
      {"64 --depth all", "use a smaller --depth"},
      {"64 --range 1:1000", "use a shorter --range"},
      {"3 --questions count --depth 2", "add tree or trace"},
      {"3 --questions moves --focus 2", "add move, pegs or stack"},
      {"3 --questions tree --range 1:2", "would have no effect"},
  }));
  CHECK_THAT(Shell().refusal("unfold worksheet " + options), has(reason));
}

}  // namespace unfold::test
