// The Output panel, and steps line by line.
#include "steps/programs.hpp"
#include "support/shell.hpp"
#include "unfold/views/steps/storyboard.hpp"
#include "unfold/views/steps/terminal.hpp"

namespace unfold::test {
namespace {

std::string screen_in(const Storyboard& board, int scene) {
  const Pile& output = board.piles.at(1);
  std::string screen;
  for (const int row : output.rows_in(scene)) screen.insert(0, output.rows[row].text + "|");
  return screen;
}

}  // namespace

TEST_CASE("A terminal obeys control characters, and hides escape codes") {
  for (const auto& [bytes, line] :
       std::vector<std::pair<std::string, std::string>>{{"a\tb", "a       b"},
                                                        {"working\rdone", "doneing"},
                                                        {"working\r\033[Kdone", "done"},
                                                        {"1, 2, \b\b.", "1, 2."},
                                                        {"\033[1;31mred\033[0m\a", "red"},
                                                        {"\033]0;title\ax", "x"},
                                                        {"左\tx", "左      x"},
                                                        {"one\r\ntwo", "two"},
                                                        {std::string(83, '*'), "***"}}) {
    Terminal terminal;
    terminal.print(bytes);
    CHECK(terminal.line() == line);
  }
}

TEST_CASE("The output grows as a terminal's does, within a line and by blank lines") {
  Recording recording({}, "binary", 0);
  recording.builder.print("13 is ");
  for (const int n : {13, 6, 3, 1}) recording.enter(n, 0);
  for (const char* digit : {"1", "1", "0", "1"}) {
    recording.builder.print(digit);
    recording.builder.leave(Outcome::returned);
  }
  recording.builder.print("\n\nend\n");
  const Run run = recording.finish();

  const Storyboard board = storyboard_of(run, {Pace::move});
  std::vector<std::string> screens(board.scenes.size());
  for (int scene = 0; std::string& screen : screens) screen = screen_in(board, scene++);
  CHECK(screens == std::vector<std::string>{"", "13 is|", "13 is 1|", "13 is 11|", "13 is 110|",
                                            "13 is 1101|", "13 is 1101||end|"});
  CHECK(screen_in(storyboard_of(run, {Pace::move, {.range = Range{3, 3}}}), 0) == "13 is 110|");
  CHECK(screen_in(storyboard_of(run, {Pace::call, {.depth = 1}}), 3) == "13 is 110|");
}

TEST_CASE("At every step of any run, the output is all that was printed until then") {
  for (unsigned seed = 1; seed < 30; ++seed) {
    const Storyboard board = storyboard_of(random_program(seed), {Pace::call});
    std::string screen;
    for (int scene = 0; board.piles.size() > 1 && scene < std::ssize(board.scenes); ++scene) {
      if (const Leaf* leaf = board.scenes[scene].step.leaf) screen.append(leaf->pattern) += '|';
      CHECK(screen_in(board, scene) == screen);
    }
  }
}

TEST_CASE("Steps by line are the recorded lines, among the calls and returns") {
  Recording recording({"f.c", "void f(int n) {\n  if (n)\n    f(0);\n  puts(\"x\");\n}\n"}, "f", 1);
  const auto run_lines = [&](std::initializer_list<int> lines) {
    for (const int line : lines) recording.builder.see(When::line, line, "", "");
  };
  recording.enter(1, 0);
  run_lines({2, 3});
  recording.enter(0, 3);
  for (const bool is_inner : {true, false}) {
    if (is_inner) run_lines({2});
    run_lines({4});
    recording.builder.print("x\n", 4);
    recording.builder.leave(Outcome::returned, "", 5);
  }
  const Run run = recording.finish();
  std::string marked;
  for (const Scene& scene : storyboard_of(run, {Pace::line}).scenes) {
    marked += fmt::format("{}{} ", "S+#.-LE"[static_cast<int>(scene.step.kind)], scene.told.line);
  }
  CHECK(marked == "S0 +1 L2 L3 +1 L2 L4 .4 -5 L4 .4 -5 ");
  CHECK(count_steps(run, {Pace::line}) == 11);
  CHECK_THAT(Shell().refusal("unfold steps 2 --by line"), has("use --by call"));
}

}  // namespace unfold::test
