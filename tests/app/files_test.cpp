#include <random>

#include "app/memory_host.hpp"
#include "support/shell.hpp"
#include "unfold/app/output_filters.hpp"

namespace unfold::test {

TEST_CASE("frames never replace a file that is not an unchanged frame") {
  const Shell shell;
  shell.write("lecture-1.svg", "<svg/>");
  CHECK_THAT(shell.refusal("unfold steps 2 -o lecture.svg"), has("'lecture-1.svg' would be lost"));
  CHECK(shell.output("ls -A; cat lecture-1.svg") == "lecture-1.svg\n<svg/>");

  shell.output(
      "unfold steps 2 -o f.svg; sed -i s/Helvetica/Palatino_/ f-1.svg; cp f-3.svg g-0.svg");
  CHECK_THAT(shell.refusal("unfold steps 2 -o f.svg"), has("'f-1.svg' would be lost"));
  CHECK_THAT(shell.refusal("unfold steps 2 -o g.svg"), has("'g-0.svg' would be lost"));
}

TEST_CASE("a shorter run removes the older frames, and nothing else") {
  const Shell shell;
  const std::string options = GENERATE("svg", "png --scale 0.25");
  const std::string extension = options.substr(0, 3);
  const auto frames = [&](const std::string& disks) {
    return shell.run("unfold steps " + disks + " -o out/f." + options);
  };
  shell.output("mkdir out; touch out/f-{7,2027,final}." + extension);
  CHECK(frames("4").status == 0);
  CHECK_THAT(frames("2").output, has("removed 16 older frames"));
  const Finished last = frames("1");
  CHECK_THAT(last.output, has("removed 2 older frames"));
  CHECK_THAT(last.errors, has("f-7") && !has("f-2027"));
  CHECK(shell.output("cd out; basename -s ." + extension + " *") ==
        "f-0\nf-1\nf-2027\nf-7\nf-final\n");
  CHECK_THAT(shell.output(extension == "svg" ? "xmllint --xpath '//comment()' out/f-1.svg"
                                             : "identify -regard-warnings -format %c out/f-1.png"),
             has("Unfold frame 1"));
}

TEST_CASE("a CSV file is ready for Excel, and a pipe gets plain CSV") {
  const Shell shell;
  const std::string moves =
      "unfold moves 64 --pegs 左,中,右 --range 999999999999999:1000000000000000";
  CHECK(shell.output(moves + " -f csv") ==
        "move,disk,from,to\n999999999999999,1,中,右\n1000000000000000,16,中,左\n");
  CHECK(shell.output(moves + " -o m.csv; cat m.csv") ==
        "\uFEFFmove,disk,from,to\n999999999999999,1,中,右\n'1000000000000000,16,中,左\n");
}

TEST_CASE("LaTeX that needs another engine says so, once") {
  MemoryHost host;
  app::perform({"trace", {"2"}, {{"format", "latex"}}}, host);
  CHECK(host.told.empty());
  app::perform({"trace", {"2"}, {{"format", "latex"}, {"pegs", "左,中,右"}}}, host);
  REQUIRE(host.told.size() == 1);
  CHECK_THAT(host.told[0], has("xelatex"));
}

TEST_CASE("only cells that are long numbers get an apostrophe, wherever a buffer ends") {
  std::mt19937 random(1);
  MemoryHost host;
  const auto out = app::for_spreadsheets(host.create("t.csv"));
  std::string expected = "\uFEFF";
  for (int count = 1; count <= 3'000; ++count) {
    const std::string digits(10 + random() % 30, '7');
    const std::array<std::string, 4> cells = {digits, "x" + digits, digits + " moves",
                                              "\"1," + digits + ",2\""};
    const std::string& cell = cells[random() % cells.size()];
    const std::string text = cell + (count % 7 == 0 ? '\n' : ',');
    expected += (cell == digits && digits.size() > 15 ? "'" : "") + text;
    const std::size_t cut = random() % text.size();
    *out << text.substr(0, cut);
    out->flush();
    *out << text.substr(cut);
  }
  out->commit();
  CHECK((host.files["t.csv"] == expected));
}

}  // namespace unfold::test
