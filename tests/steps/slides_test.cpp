#include "steps/programs.hpp"
#include "support/shell.hpp"

namespace unfold::test {
namespace {

std::string page_text(const Shell& shell, int page) {
  return shell.output(fmt::format("pdftotext -f {0} -l {0} -layout s.pdf -", page));
}

int pages(const Shell& shell) {
  return std::stoi(shell.output("pdfinfo s.pdf | sed -n 's/^Pages: *//p'"));
}

std::string pegs_option(const std::string& name) { return " --pegs " + word(name + ",Q,R"); }

}  // namespace

TEST_CASE("Slides are 16:9, a step a page, with the pegs, the stack, the code and the tree") {
  const Shell shell;
  CHECK_THAT(shell.output("unfold steps 3 -o s.pdf && pdfinfo s.pdf"), has("960 x 540 pts"));
  REQUIRE(pages(shell) == 9);
  CHECK_THAT(page_text(shell, 9), has("Every call has returned") && has("15 calls"));
  const std::vector<std::string> moves = lines_of(shell.output("unfold moves 3"));
  for (int move = 1; move <= 7; ++move) {
    CHECK_THAT(page_text(shell, move + 1),
               has(moves[move - 1]) && has(fmt::format("Move {} of 7", move)));
  }
  CHECK_THAT(page_text(shell, 2), has("Call stack") && has("Call tree") && has("move(from, to);"));
}

TEST_CASE("The tree's nodes keep their places from frame to frame, and change their states") {
  const Shell shell;
  shell.output("unfold steps 2 --by call -o f.svg && xmllint --noout f-*.svg");
  const auto of_calls = [&](int frame, std::string_view part) {
    return shell.output(fmt::format(
        R"(xmllint --xpath '//*[starts-with(@id, "c")]{}' f-{:02}.svg | tr -d '\n')", part, frame));
  };
  for (const int frame : {5, 17}) {
    CHECK(of_calls(frame, "/*/@x") == of_calls(0, "/*/@x"));
    CHECK(of_calls(frame, "/*/@y") == of_calls(0, "/*/@y"));
  }
  CHECK(of_calls(5, "/@class") ==
        R"( class="paused" class="active" class="finished" class="waiting" class="waiting")"
        R"( class="waiting" class="waiting")");
}

TEST_CASE("A few slides come from the middle of 64 disks") {
  const Shell shell;
  shell.output("unfold steps 64 --range 9223372036854775807:9223372036854775809 -o s.pdf");
  CHECK(pages(shell) == 3);
  CHECK_THAT(page_text(shell, 2),
             has("Move disk 64 from A to C") && has("9,223,372,036,854,775,808"));
}

TEST_CASE("Too many steps are refused by a message that names --range, and no file is touched") {
  const Shell shell;
  shell.write("s.pdf", "old");
  for (const char* command :
       {"steps 64 -o s.pdf", "steps 1000 --by call -o s.html", "steps 11 -o s.gif",
        "steps 11 -o s.png", "steps 30 --range 1:99999 -o s.tex", "compare 64 -o s.pdf",
        "compare 20 -o s.html"}) {
    CHECK_THAT(shell.refusal(std::string("unfold ") + command), has("--range"));
  }
  CHECK(shell.output("ls -A; cat s.pdf") == "s.pdf\nold");
}

TEST_CASE("An option that the format does not use is refused") {
  const Shell shell;
  for (const auto& [options, named] :
       std::vector<std::pair<std::string, std::string>>{{"--theme dark", "--theme"},
                                                        {"--handout -o s.gif", "--handout"},
                                                        {"--handout -o s.html", "--handout"},
                                                        {"--paper a4 -o s.pdf", "--handout"},
                                                        {"--scale 2 -o s.svg", "--scale"},
                                                        {"--delay 500 -o s.pdf", "--delay"},
                                                        {"--by step", "move, call or line"},
                                                        {"-f png", "-o frame.png"}}) {
    CHECK_THAT(shell.refusal("unfold steps 3 " + options), has(named));
  }
  CHECK(shell.output("ls -A").empty());
}

TEST_CASE("A handout has every step of three disks on one sheet of A4 or Letter") {
  const Shell shell;
  CHECK_THAT(shell.output("unfold steps 3 --handout -o s.pdf && pdfinfo s.pdf"), has("(A4)"));
  CHECK_THAT(shell.output("unfold steps 3 --handout --paper letter -o s.pdf && pdfinfo s.pdf"),
             has("(letter)"));
  CHECK(pages(shell) == 1);
  CHECK(occurrences(page_text(shell, 1), " of 7") == 7);
  CHECK(occurrences(shell.output("unfold steps 5 --handout -f pdf | pdftotext - -"), " of 31") ==
        31);
}

TEST_CASE("Beamer frames and the LaTeX handout compile, with users' names as text") {
  const Shell shell;
  const auto [options, count] = GENERATE(table<std::string, int>({{"", 5}, {"--handout", 1}}));
  shell.output(R"(unfold steps 2 --pegs '</script>,a"b\,$x_1&%' --name '{}' -o s.tex )" + options +
               " && pdflatex -halt-on-error s.tex");
  CHECK(pages(shell) == count);
  CHECK_THAT(shell.output("pdftotext s.pdf -"),
             has("Move disk 2 from </script> to $x_1&%") && has("a\"b\\"));
  CHECK(occurrences(shell.read("s.log"), "Overfull") == 0);
}

TEST_CASE("Beamer frames in another script compile with xelatex") {
  const Shell shell;
  shell.output("unfold steps 1 --pegs 左,中,右 -o s.tex && xelatex -halt-on-error s.tex");
  CHECK_THAT(page_text(shell, 2), has("左") && has("右"));
}

TEST_CASE("Beamer frames can be put into a lecturer's own deck") {
  const Shell shell;
  shell.write("s.tex", R"(\documentclass{beamer}\usetheme{Madrid}\usepackage{tikz}
\begin{document}\begin{frame}{Before}x\end{frame}\input{steps}\begin{frame}{After}y\end{frame}
\end{document})");
  shell.output("unfold steps 1 -o steps.tex && pdflatex -halt-on-error s.tex");
  CHECK(pages(shell) == 5);
  CHECK_THAT(page_text(shell, 5), has("After"));
}

TEST_CASE("Awkward names stay text on slides and in frames") {
  const Shell shell;
  for (const std::string& name : awkward_names) {
    shell.output("unfold steps 1 -o s.pdf" + pegs_option(name));
    CHECK_THAT(page_text(shell, 2), has("Move disk 1 from " + name + " to R"));
    shell.output("unfold steps 1 -o f.svg" + pegs_option(name));
    CHECK_THAT(shell.output("xmllint --xpath 'string(/)' f-1.svg"), has("from " + name + " to R"));
  }
}

TEST_CASE("A GIF's frames are the PNG frames, each for its delay") {
  const Shell shell;
  const std::string command = GENERATE(as<std::string>(), "unfold steps 2 --scale 1",
                                       "unfold steps 2 --scale 1 --theme dark");
  CHECK(shell.output(command + " -o f.png") == "Wrote f-0.png to f-3.png\n");
  CHECK(shell.output(command + " --delay 400 -o s.gif && identify -format '%W %H %T,' s.gif") ==
        "960 540 40,960 540 40,960 540 40,960 540 40,960 540 120,");
  shell.output("convert s.gif -coalesce g-%d.png");
  for (int frame = 0; frame < 4; ++frame) {
    CHECK(shell.run(fmt::format("compare -metric AE -fuzz 10% f-{0}.png g-{0}.png null:", frame))
              .errors == "0");
  }
}

TEST_CASE("The same command gives the same bytes") {
  const Shell shell;
  for (const char* format : {"html", "tex", "gif", "text"}) {
    shell.output(fmt::format(
        "unfold steps 3 -f {0} >a && TZ=Asia/Tokyo unfold steps 3 -f {0} | cmp - a", format));
  }
  shell.output("unfold steps 3 -o a.svg && unfold steps 3 -o b.svg && cmp a-4.svg b-4.svg");
}

TEST_CASE("A program's slides show its source, and a result only once the call has returned") {
  const Shell shell;
  shell.write("fib.jsonl", saved(fibonacci(4)));
  shell.output("unfold steps fib.jsonl -o s.pdf");
  REQUIRE(pages(shell) == 20);
  CHECK_THAT(page_text(shell, 1), has("int a = fib(n - 1);") && has("fib(4)"));
  const auto threes = [&](int page) {
    std::string text = page_text(shell, page);
    std::erase(text, ' ');
    return occurrences(text, "=3");
  };
  CHECK(threes(18) == 0);
  CHECK(threes(19) == 2);  // On the stack and in the tree.
}

TEST_CASE("A runaway program's slides are its first steps and its failure") {
  const Shell shell;
  shell.write("fact.jsonl", saved(runaway(10'000)));
  CHECK(shell.run("unfold steps fact.jsonl -o s.pdf").status == 1);
  REQUIRE(pages(shell) == 12);
  CHECK_THAT(page_text(shell, 1), has("fact.c fails") && has("fact was called too deep"));
  CHECK_THAT(page_text(shell, 12), has("10,000 deep") && has("fact(3)"));
  CHECK_THAT(page_text(shell, 12), has("fact was called too deep") && has("fact(-9996)"));
}

TEST_CASE("In any subject and window, a frame draws its step's words, its running call and pegs") {
  const Shell shell;
  shell.write("none.jsonl", saved(Recording({}, "f", 0).finish()));
  shell.write("forest.jsonl", saved(random_program(GENERATE(1, 3))));
  for (const std::string subject :
       {"0", "0 --base 1 --by call", "none.jsonl", "3 --base 1 --hide-base",
        "64 --depth 2 --by call", "250 --focus 5 --range 3:6", "1000 --range 9:10",
        "forest.jsonl --depth 1", "forest.jsonl --focus 2 --hide-base",
        "forest.jsonl --range 2:3 --by call"}) {
    INFO(subject);
    const std::string text = shell.output("unfold steps " + subject);
    const std::vector<std::string> frames = lines_of(shell.output(
        "unfold steps " + subject + " -o f.svg >/dev/null && xmllint --noout f-*.svg && ls f-*"));
    const std::vector<std::string> lines = lines_of(text);
    std::size_t frame = 0;
    for (const std::string& line : lines) {
      const bool is_heading =
          line.starts_with("Start: ") || line.starts_with("Step ") || line.starts_with("Move ");
      if (is_heading) {
        const std::string drawn = shell.read(frames.at(frame++));
        CHECK_THAT(drawn, has(">" + line.substr(line.find(": ") + 2) + "</text>"));
        CHECK((drawn.contains(">A</text>")) == (!subject.contains(".jsonl")));
      } else if (line.starts_with("> ")) {
        const std::string drawn = shell.read(frames.at(frame - 1));
        CHECK_THAT(drawn, has(">" + line.substr(2, line.find(')') - 1)));
        CHECK(occurrences(drawn, R"(class="active")") == 1);
      }
    }
    CHECK(frame == frames.size());
    shell.output(
        fmt::format("unfold steps {0} --handout -o s.tex && unfold steps {0} -o s.html", subject));
  }
}

TEST_CASE("Long names are whole on slides and handouts, in every style") {
  const Shell shell;
  for (const std::string options :
       {"--name towerOfHanoi --args from,to,via --base 1 --pegs Source,Auxiliary,Destination",
        "--config $PROJECT/examples/styles/from-to-via.cfg",
        "--config $PROJECT/examples/styles/words.cfg"}) {
    for (const char* command :
         {"steps 3", "steps 3 --handout", "compare 3", "compare 3 --handout"}) {
      INFO(command << options);
      CHECK_THAT(
          shell.output(fmt::format("unfold {} {} -f pdf | pdftotext - - | grep -v '^… [0-9]* more'",
                                   command, options)),
          !has("…"));
    }
  }
}

TEST_CASE("compare has the formats of steps, and gives both solvers' costs") {
  const Shell shell;
  const std::string command = "unfold compare 2 --solvers recursive,binary ";
  CHECK(shell.output(command + "--scale 1 -o f.png") == "Wrote f-0.png to f-4.png\n");
  CHECK(shell.output(command + "--scale 1 -o s.gif && identify s.gif | wc -l") == "5\n");
  CHECK(occurrences(shell.output(command + "--slides -f latex"), "begin{frame}") == 5);
  CHECK_THAT(shell.output(command + "-o g.svg && cat g-4.svg"),
             has("recursive has made 7 calls; binary has made no calls, and needs no stack"));
}

TEST_CASE("Slides compare the call stack with the explicit stack, and end with the verdict") {
  const Shell shell;
  shell.output("unfold compare 3 -o s.pdf");
  REQUIRE(pages(shell) == 9);
  CHECK_THAT(page_text(shell, 2), has("recursive: call stack") && has("stack: waiting tasks") &&
                                      has("TH(1, A, B, C)") && has("disk 3: A to C"));
  CHECK_THAT(page_text(shell, 9), has("The moves agree") && has("15 calls") && has("22 pushes"));
  shell.output("unfold compare 64 --solvers binary,alternate --range 8:9 -o s.pdf");
  CHECK_THAT(page_text(shell, 1), has("Move disk 4") && has("even move"));
}

}  // namespace unfold::test
