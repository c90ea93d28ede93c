#include <algorithm>
#include <random>
#include <regex>

#include "core/textbook.hpp"
#include "support/shell.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/hanoi/puzzle_domain.hpp"
#include "unfold/program/recorder.hpp"
#include "unfold/views/text/trace.hpp"

namespace unfold::test {
namespace {

std::string trace_of(const Run& run, const Window& window = {}) {
  return written([&](Writer& out) {
    Document document(out, Format::text);
    write_trace(run, window, {}, document);
  });
}

Window any_window(std::mt19937& random, int moves) {
  Window window{.hide_base = random() % 3 == 0};
  const auto first = 1 + random() % moves;
  const auto last = first + random() % (moves - first + 1);
  if (random() % 2 == 0) window.depth = random() % 9;
  if (random() % 3 == 0) window.focus = first + random() % (last - first + 1);
  if (random() % 2 == 0) window.range = {first, last};
  return window;
}

/// The moves that a trace shows or says that it folds, checked against the book's.
std::vector<int> moves_accounted_for(const std::string& trace, const Textbook& book) {
  static const std::regex move(R"( *(\d+)\. (.*))");
  static const std::regex fold(R"( *TH\((\d+),.* \[(\d+) calls?, (\d+) moves?: (\d+)-?(\d*)\])");
  std::vector<int> numbers;
  std::smatch parts;
  for (const std::string& line : lines_of(trace)) {
    if (std::regex_match(line, parts, move)) {
      numbers.push_back(std::stoi(parts[1]));
      REQUIRE(parts[2] == book.moves[numbers.back() - 1]);
    } else if (std::regex_match(line, parts, fold)) {
      const int n = std::stoi(parts[1]);
      REQUIRE(std::stoi(parts[2]) == (1 << (n + 1 - book.base)) - 1);
      REQUIRE(std::stoi(parts[3]) == (1 << n) - 1);
      for (int step = 0; step < (1 << n) - 1; ++step) numbers.push_back(std::stoi(parts[4]) + step);
      if (n > 1) REQUIRE(std::stoi(parts[5]) == numbers.back());
    }
  }
  return numbers;
}

}  // namespace

TEST_CASE(
    "through any window, each move in range is shown or folded, once and under its own number") {
  std::mt19937 random(4);
  for (int round = 0; round < 300; ++round) {
    const int disks = 1 + static_cast<int>(random() % 8);
    const int base = static_cast<int>(random() % 2);
    const Textbook book(disks, base);
    const Run run = run_of(Puzzle{disks, {.base = base}});
    const Window window = any_window(random, (1 << disks) - 1);
    const std::string trace = trace_of(run, window);
    INFO(trace);

    std::vector<int> numbers = moves_accounted_for(trace, book);
    const Range range = window.moves_of(*run.source);
    std::erase_if(numbers, [&](int number) { return number < range.first || number > range.last; });
    REQUIRE(numbers.size() == range.length());
    CHECK(std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end());
    if (window.focus) CHECK_THAT(trace, has(fmt::format(" {}. Move", *window.focus)));
    CHECK(outline(*run.source, window).nodes() == lines_of(trace).size());

    const Run recorded{std::make_shared<Tree>(record(*run.source, window)), run.domain};
    if (!window.range && !window.focus) CHECK(trace_of(recorded) == trace);
  }
}

TEST_CASE("a small part of a huge puzzle comes at once") {
  const Shell shell;
  CHECK(occurrences(shell.output("unfold tree 64 --depth 3"), "[label=") == 22);
  CHECK(shell.output("unfold moves 64 --range 9223372036854775807:9223372036854775809") ==
        "Move disk 1 from A to B\nMove disk 64 from A to C\nMove disk 1 from B to C\n");
  const auto lines = lines_of(shell.output("unfold trace 250 --focus 1234567890123456789012345"));
  CHECK(lines.size() == 751);
  CHECK(std::ranges::count_if(lines,
                              [](const auto& line) { return line.find("[250] TH(0") == 64; }) == 2);
}

TEST_CASE("a run 100,000 deep is recorded and traced, in space linear in its depth") {
  ProgramRecorder builder;
  const Function& down = builder.declare({"down", {"n"}});
  for (int n = 0; n < 100'000; ++n) builder.enter(down, "[1]");
  const Run run = std::move(builder).finish();
  CHECK(run.source->size() == Size{100'000, 0, 99'999});
  const std::string trace = trace_of(run);
  CHECK(trace.size() < 100 * 100'000);
  CHECK(trace.ends_with("[99999] down(1) did not return\n"));
}

TEST_CASE("printed text becomes a leaf a line, and only lines inside calls are numbered") {
  ProgramRecorder builder;
  builder.print("Disks? ");
  builder.enter(builder.declare({"f"}), "[]");
  builder.print("\non");
  builder.print("e\r\n\n two\n\n");
  builder.leave(Outcome::returned, "7");
  builder.print("\n");
  const Run run = std::move(builder).finish();
  CHECK(trace_of(run) == "Disks?\nf() = 7\n  1. one\n  2. two\n");
}

TEST_CASE("a call repeats one that ended before it began, but not one inside it") {
  ProgramRecorder builder;
  const Function& next = builder.declare({"next"});
  for (const char event : std::string_view("(())()")) {
    event == '(' ? builder.enter(next, "[]") : builder.leave(Outcome::returned, "1");
  }
  const Run run = std::move(builder).finish();
  CHECK(trace_of(run) == "next() = 1\n  next() = 1\nnext() = 1 (repeat)\n");
}

}  // namespace unfold::test
