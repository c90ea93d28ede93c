#include <cmath>
#include <map>
#include <random>
#include <set>

#include "support/catch.hpp"
#include "unfold/hanoi/pegs.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"
#include "unfold/program/recorder.hpp"
#include "unfold/views/figure/pegs_picture.hpp"
#include "unfold/views/figure/subproblems.hpp"
#include "unfold/views/figure/tree_labels.hpp"
#include "unfold/views/figure/tree_picture.hpp"

namespace unfold::test {
namespace {

constexpr Extent room{1400, 790};

/// It has long rows, chains, printed lines and several roots.
Run random_run(unsigned seed, int events) {
  std::mt19937 random(seed);
  ProgramRecorder builder;
  const Function& function = builder.declare({"f", {"n"}});
  const auto calling = 35 + random() % 60;
  const auto printing = random() % 3 * 30;
  for (int event = 0; event < events; ++event) {
    if (random() % 100 < printing) {
      builder.print("a line\n");
    } else if (builder.depth() == 0 || random() % 100 < calling) {
      const std::string argument = std::to_string(random() % 20);
      builder.enter(function, "[" + argument + "]");
    } else {
      builder.leave(Outcome::returned, "1");
    }
  }
  return std::move(builder).finish();
}

std::string words_of(const Label& label) {
  std::string words;
  for (const LabelLine& line : label.lines) words += (words.empty() ? "" : " ") + line.text;
  return words;
}

/// The calls that a reader counts: each drawn open, and what folds and gaps say that they hold.
Count calls_told(const TreePicture& picture) {
  const Tree& tree = picture.tree();
  Count calls;
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    if (tree.kind(node) == Tree::Kind::leaf) continue;
    if (tree.kind(node) == Tree::Kind::call && !is_gap(tree.call(node))) ++calls;
    for (LabelLine& line : picture.label(node).lines) {
      if (!line.text.ends_with(" calls") && !line.text.ends_with(" call")) continue;
      std::erase_if(line.text, [](char letter) { return letter < '0' || letter > '9'; });
      calls += *Count::parse(line.text);
    }
  }
  return calls;
}

TEST_CASE("a puzzle's moves read left to right, each in line with its call, in any window") {
  const int disks = 7;
  Puzzle puzzle{disks};
  puzzle.conventions.base = GENERATE(0, 1);
  puzzle.conventions.pegs = {"a", "a much longer name", "WW"};
  const Run run = run_of(puzzle);
  std::vector<Window> windows = {{}, {.depth = 3}, {.range = Range{20, 90}}};
  for (int focus = 1; focus < 1 << disks; ++focus) windows.push_back({.focus = focus});
  for (const Window& window : windows) {
    const TreePicture picture(run, record(*run.source, window), {});
    const Tree& tree = picture.tree();
    const std::vector<Box>& boxes = picture.layout().boxes;
    double last = 0;
    for (Tree::Index node = 0; node < tree.node_count(); ++node) {
      if (tree.kind(node) == Tree::Kind::leaf) {
        REQUIRE(boxes[node].centre().x > last);
        last = boxes[node].centre().x;
      } else if (tree.kind(node) == Tree::Kind::call && !tree.call(node).is_base() &&
                 !window.range) {
        REQUIRE(std::abs(boxes[tree.end(node + 1)].centre().x - boxes[node].centre().x) < 1e-6);
      }
    }
  }
}

TEST_CASE("up to four disks are drawn whole, and more are folded to fit with every call counted") {
  for (const int disks : {0, 1, 2, 3, 4, 5, 6, 10, 30, 64}) {
    CAPTURE(disks);
    const Run run = run_of(Puzzle{disks});
    const TreePicture picture = fit_tree(run, {}, {}, room);
    CHECK(room.holds(picture.extent()));
    CHECK(calls_told(picture) == run.source->size().calls);
    CHECK((picture.tree().node_count() == run.source->size().calls + run.source->size().moves) ==
          (disks <= 4));
  }
}

TEST_CASE("any run fits, with every call counted, distinct names and text inside its box") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const Run run = random_run(seed, 10 + static_cast<int>(seed * seed));
    const TreePicture picture =
        fit_tree(run, {}, {.direction = seed % 2 == 0 ? Direction::down : Direction::right}, room);
    REQUIRE(room.holds(picture.extent()));
    REQUIRE(calls_told(picture) == run.source->size().calls);
    std::set<std::string> names;
    for (Tree::Index node = 0; node < picture.tree().node_count(); ++node) {
      REQUIRE(names.insert(picture.name(node)).second);
      for (const LabelLine& line : picture.label(node).lines) {
        REQUIRE(text_width(line.text, line.font) < picture.layout().boxes[node].width);
      }
    }
  }
}

TEST_CASE("the move in focus is always in the picture") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const Run run = seed % 10 == 0 ? run_of(Puzzle{250}) : random_run(seed, 2'000);
    const Count& moves = run.source->size().moves;
    if (moves == 0) continue;
    const Count focus = moves * seed / 61 + 1;
    const TreePicture picture = fit_tree(run, {.focus = focus}, {}, room);
    int found = 0;
    for (Tree::Index node = 0; node < picture.tree().node_count(); ++node) {
      found += picture.name(node) == "m" + focus.text() && picture.leads_to(node, focus);
    }
    REQUIRE(found == 1);
    REQUIRE(room.holds(picture.extent()));
  }
}

TEST_CASE("a runaway chain keeps its first and last calls") {
  ProgramRecorder builder;
  const Function& function = builder.declare({"fact", {"n"}});
  for (int n = 0; n < 100'000; ++n) builder.enter(function, fmt::format("[{}]", -n));
  const Run run = std::move(builder).finish();
  const TreePicture picture = fit_tree(run, {}, {}, room);
  REQUIRE(picture.tree().node_count() == 11);
  CHECK(words_of(picture.label(0)) == "fact(0) did not return");
  CHECK(words_of(picture.label(5)) == "… 99,990 levels … 99,990 calls");
  CHECK(words_of(picture.label(10)) == "fact(-99999) did not return");
}

TEST_CASE("a label keeps a number with its noun") {
  const auto lines = label_lines("Move disk 1 from left to middle", {11}, 65);
  REQUIRE(lines.size() == 3);
  CHECK(lines[0].text == "Move disk 1");
}

TEST_CASE("long counts are written as powers of two") {
  const Count power = Count::power_of_two(100);
  CHECK(concise(Count::power_of_two(65) - 1) == "36,893,488,147,419,103,231");
  CHECK(concise(power) == "2^100");
  CHECK(concise(power - 1) == "2^100 − 1");
  CHECK(concise(power - 16) == "2^100 − 2^4");
  CHECK(concise(power * 3) == "3 × 2^100");
  CHECK(concise(power + 5) == "12676506…03205381");
}

TEST_CASE("merging counts each subproblem as often as a walk of the whole tree meets it") {
  const auto seed = GENERATE(range(0U, 12U));
  const Run run = seed < 8 ? run_of(Puzzle{static_cast<int>(seed)}) : random_run(seed, 500);
  const Tree tree = record(*run.source);
  std::map<std::string_view, Count> met;
  for (Tree::Index node = 0; node < tree.node_count(); ++node) {
    if (tree.kind(node) != Tree::Kind::leaf) ++met[tree.call(node).text];
  }
  const std::vector<Subproblem> subproblems = subproblems_of(*run.source);
  REQUIRE(subproblems.size() == met.size());
  for (const Subproblem& entry : subproblems) CHECK(entry.occurrences == met[entry.call->text]);
}

TEST_CASE("the subproblems of 1,000 disks are three a level, and add up to all the calls") {
  const Run run = run_of(Puzzle{1000});
  const std::vector<Subproblem> subproblems = subproblems_of(*run.source);
  Count calls;
  for (const Subproblem& entry : subproblems) calls += entry.occurrences;
  CHECK(subproblems.size() == 3 * 1000);
  CHECK(calls == Count::power_of_two(1001) - 1);
}

TEST_CASE("disks grow with their size, and a full tower stays in the box") {
  const Puzzle puzzle{GENERATE(1, 2, 3, 10, 64, 1000)};
  const Box box{10, 20, 340, 170};
  const PegsPicture picture(stand_of(puzzle), themes().front(), box);
  double narrower = 0;
  for (int disk = 1; disk <= puzzle.disks; ++disk) {
    const Box place = picture.disk_box(disk, 2, puzzle.disks - disk);
    REQUIRE((place.y > box.y && place.bottom() < box.bottom() && place.right() < box.right()));
    REQUIRE(place.width > narrower);
    narrower = place.width;
  }
}

}  // namespace
}  // namespace unfold::test
