#include <algorithm>
#include <bit>
#include <map>
#include <regex>

#include <fmt/ranges.h>

#include "core/textbook.hpp"
#include "sheets.hpp"
#include "unfold/core/words.hpp"

namespace unfold::test {
namespace {

std::string found(const std::string& text, const std::regex& pattern, int group = 1) {
  std::smatch match;
  REQUIRE(std::regex_search(text, match, pattern));
  return match[group];
}

/// What a question's prompt says, and the textbook's run of the call in it.
struct Prompt {
  static inline const std::regex call_pattern{R"(TH\((\d+), (.), (.), (.)\))"};
  static inline const std::regex number_pattern{R"(moves? (\d+))"};

  Prompt(const Sheet::Question& asked, int base)
      : text(asked.prompt),
        call(found(text, call_pattern, 0)),
        disks(std::stoi(found(text, call_pattern))),
        book(disks, base) {}

  int number() const { return std::stoi(found(text, number_pattern)); }

  /// The textbook's words, with this call's pegs for A, B and C.
  std::string renamed(std::string words) const {
    for (char& letter : words) {
      if (letter >= 'A' && letter <= 'C') letter = call[call.size() - 8 + 3 * (letter - 'A')];
    }
    return words;
  }
  std::string move(int number) const { return renamed(book.moves.at(number - 1)); }
  std::string maker(int number) const { return renamed(book.stacks.at(number - 1).back()); }

  std::string text;
  std::string call;
  int disks;
  Textbook book;
};

int number_of(const Sheet::Line& line) { return std::stoi(line.pieces.front().text); }

void check_listings(const Sheet& key, int base) {
  const Sheet::Question& listed = question(key, Exercise::moves);
  const Prompt moves(listed, base);
  const std::size_t all = moves.book.moves.size();
  CHECK(answers_in(listed.lines).size() == (all <= 31 ? all : 12));
  for (const Sheet::Line& line : listed.lines) {
    const bool is_spare = number_of(line) > std::ssize(moves.book.moves);
    CHECK(line.pieces.back().text == (is_spare ? "" : moves.move(number_of(line))));
  }

  const Sheet::Question& spoiled = question(key, Exercise::mistake);
  const Prompt mistake(spoiled, base);
  std::vector<std::string> corrections;
  for (const Sheet::Line& line : spoiled.lines) {
    const std::string right = mistake.move(number_of(line));
    if (line.pieces.back().text == right) continue;
    corrections.insert(corrections.end(), {std::to_string(number_of(line)), right});
  }
  CHECK(answers_in(spoiled.closing) == corrections);
}

void check_pegs(const Sheet::Question& asked, int base) {
  const Prompt prompt(asked, base);
  Board board(prompt.disks);
  std::swap(board.pegs[0], board.pegs[prompt.renamed("A")[0] - 'A']);
  for (int number = 1; number <= prompt.number(); ++number) {
    const std::string move = prompt.move(number);
    REQUIRE(board.play(std::stoi(move.substr(10)), move[move.size() - 6] - 'A', move.back() - 'A'));
  }
  CHECK(asked.drawing.value_or(Sheet::Drawing{}).words ==
        fmt::format("A: [{}]  B: [{}]  C: [{}]", fmt::join(board.pegs[0], ", "),
                    fmt::join(board.pegs[1], ", "), fmt::join(board.pegs[2], ", ")));
}

void check_counts(const Sheet::Question& asked, int base) {
  const Prompt prompt(asked, base);
  const std::string disk = found(text_of(asked.lines), std::regex(R"(disk \d+)"), 0) + " ";
  const auto moves_it = [&](const std::string& move) { return occurrences(move, disk) > 0; };
  const std::vector<std::string> answers = answers_in(asked.lines);
  CHECK(std::stoi(answers.at(0)) == prompt.book.calls);
  CHECK(std::stoul(answers.at(1)) == prompt.book.moves.size());
  CHECK(std::stoi(answers.at(2)) == std::ranges::count_if(prompt.book.moves, moves_it));
}

/// All that a sheet's questions show and ask of any call, by the textbook's account of who moves.
Statements statements_of(const Sheet& key, int base) {
  Statements statements;
  statements.add_tree(question(key, Exercise::tree).lines);
  statements.add_tree(question(key, Exercise::trace).lines);
  statements.add_stack(stack_in(question(key, Exercise::stack)));
  const auto add_move = [&](const Prompt& prompt, int number, bool is_blank) {
    if (number > std::ssize(prompt.book.moves)) return;
    statements.add(prompt.maker(number) + ": ", {prompt.move(number), is_blank ? 1 : 0});
  };
  for (const Exercise exercise : {Exercise::moves, Exercise::mistake}) {
    const Prompt prompt(question(key, exercise), base);
    for (const Sheet::Line& line : question(key, exercise).lines) {
      const int number = number_of(line);
      add_move(prompt, number,
               exercise == Exercise::moves || line.pieces.back().text != prompt.move(number));
    }
  }
  const Prompt move(question(key, Exercise::move), base);
  add_move(move, move.number(), true);
  return statements;
}

}  // namespace

TEST_CASE("every answer in a key is what a textbook's program gives") {
  const int disks = GENERATE(1, 2, 3, 4, 5, 7);
  const int base = GENERATE(0, 1);
  for (const Sheet& key : make_keys(homework(disks, base, 11, 8))) {
    CAPTURE(disks, base, key.copy);
    REQUIRE(key.questions.size() == 8);
    for (const Exercise exercise : {Exercise::tree, Exercise::trace}) {
      const Sheet::Question& asked = question(key, exercise);
      const Prompt prompt(asked, base);
      std::string expected;
      const int depth = std::ranges::max(asked.lines, {}, &Sheet::Line::depth).depth;
      for (const std::string& line : lines_of(prompt.renamed(prompt.book.trace))) {
        const int level = static_cast<int>(line.find_first_not_of(' ')) / 2;
        const bool is_folded = level == depth && occurrences(line, "TH(") > 0 && disks > depth;
        if (level <= depth) expected += line + (is_folded ? " …\n" : "\n");
      }
      CHECK(text_of(asked.lines) == expected);
    }
    check_listings(key, base);
    check_pegs(question(key, Exercise::pegs), base);
    check_counts(question(key, Exercise::count), base);

    const Prompt move(question(key, Exercise::move), base);
    CHECK(text_of(question(key, Exercise::move).lines) == move.move(move.number()) + '\n');
    const Prompt stack(question(key, Exercise::stack), base);
    std::vector<std::string> calls = stack.book.stacks.at(stack.number() - 1);
    for (std::string& call : calls) call = stack.renamed(call);
    CHECK(stack_in(question(key, Exercise::stack)) == calls);
  }
}

TEST_CASE("nothing that a sheet asks for is shown anywhere on it") {
  const int disks = GENERATE(1, 2, 3, 4, 6);
  const int base = GENERATE(0, 1);
  for (const Sheet& key : make_keys(homework(disks, base, 5, 30))) {
    CAPTURE(disks, base, key.copy);
    const Statements statements = statements_of(key, base);
    CHECK(statements.given_away().empty());

    const auto call_of = [&](Exercise kind) { return Prompt(question(key, kind), base).call; };
    CHECK(call_of(Exercise::tree) != call_of(Exercise::trace));
    CHECK(call_of(Exercise::moves) != call_of(Exercise::mistake));
    for (const Exercise kind :
         {Exercise::moves, Exercise::mistake, Exercise::move, Exercise::pegs, Exercise::stack}) {
      CHECK(!statements.opened.contains(call_of(kind)));
    }
    for (const Exercise kind : {Exercise::move, Exercise::pegs}) {
      CHECK(call_of(kind) != call_of(Exercise::moves));
      CHECK(call_of(kind) != call_of(Exercise::mistake));
    }
    if (disks <= 4) CHECK(Prompt(question(key, Exercise::count), base).disks > disks);
  }
}

TEST_CASE("a tree's first call is given, and between a third and two thirds of the rest is blank") {
  for (const Sheet& key : make_keys(homework(3, 0, 2, 30))) {
    for (const Exercise exercise : {Exercise::tree, Exercise::trace}) {
      const auto& lines = question(key, exercise).lines;
      CHECK(!lines.front().has_blank());
      CHECK(answers_in(lines).size() >= 7);
      CHECK(answers_in(lines).size() <= 14);
    }
  }
}

TEST_CASE("neither the width nor the number of the blanks tells anything of an answer") {
  WorksheetPlan plan = homework(4, 0, 9, 30);
  plan.run = run_of({4, {.pegs = {"i", "middle", "the far right"}}});
  std::set<int> call_widths;
  std::set<int> move_widths;
  for (const Sheet& key : make_keys(plan)) {
    for (const Exercise exercise :
         {Exercise::tree, Exercise::trace, Exercise::moves, Exercise::move, Exercise::stack}) {
      for (const Sheet::Line& line : question(key, exercise).lines) {
        const Sheet::Piece& last = line.pieces.back();
        if (last.is_blank() && last.text.starts_with("TH")) call_widths.insert(last.room);
        if (last.is_blank() && last.text.starts_with("Move")) move_widths.insert(last.room);
      }
    }
    CHECK(question(key, Exercise::stack).lines.size() == 6);
    CHECK(question(key, Exercise::moves).lines.size() == 16);
    for (const Sheet::Question& asked : without_answers(key).questions) {
      CHECK(answers_in(asked.lines).empty());
      CHECK(answers_in(asked.closing).empty());
      if (asked.drawing) CHECK(asked.drawing->words == "i: []  middle: []  the far right: []");
    }
  }
  CHECK(call_widths.size() == 1);
  CHECK(move_widths.size() == 1);
}

TEST_CASE("thirty copies have thirty different sets of answers, whatever the number of disks") {
  const int disks = GENERATE(1, 2, 3, 4, 10, 64);
  std::set<std::vector<std::string>> different;
  for (const Sheet& key : make_keys(homework(disks, 0, 0, 30))) {
    std::vector<std::string> answers;
    for (const Sheet::Question& asked : key.questions) {
      std::ranges::copy(answers_in(asked.lines), std::back_inserter(answers));
    }
    different.insert(answers);
  }
  CHECK(different.size() == 30);
}

TEST_CASE(
    "copies are equally hard, whatever the seed, and none asks about the first or last move") {
  const int disks = GENERATE(3, 4, 7);
  std::set<std::vector<std::size_t>> difficulties;
  for (const std::uint64_t seed : {0, 417}) {
    for (const Sheet& key : make_keys(homework(disks, 0, seed, 25))) {
      std::vector<std::size_t> difficulty;
      for (const Sheet::Question& asked : key.questions) {
        difficulty.insert(difficulty.end(), {std::stoul(found(asked.prompt, Prompt::call_pattern)),
                                             asked.lines.size(), answers_in(asked.lines).size(),
                                             static_cast<std::size_t>(asked.marks)});
      }
      for (const Exercise exercise : {Exercise::move, Exercise::pegs, Exercise::stack}) {
        const Prompt prompt(question(key, exercise), 0);
        CHECK(prompt.number() > 1);
        CHECK(prompt.number() < std::ssize(prompt.book.moves));
        difficulty.push_back(prompt.book.stacks.at(prompt.number() - 1).size());
      }
      difficulties.insert(difficulty);
    }
  }
  CHECK(difficulties.size() == 1);
}

TEST_CASE("a variant's key has moves that keep its rules, and the pegs that they lead to") {
  const auto [course, ways] =
      GENERATE(table<std::string, std::string>({{"3 --rules cyclic --goal B", "AB BC CA"},
                                                {"3 --rules adjacent", "AB BA BC CB"},
                                                {"4 --pegs A,B,C,D", ""}}));
  const Shell shell;
  for (const int seed : {1, 2, 3}) {
    const auto key_to = [&, course = course](const std::string& options) {
      return shell.output(
          fmt::format("unfold worksheet {} --seed {} {} -o s.txt --key k.csv && tail -1 k.csv",
                      course, seed, options));
    };
    // The same seed picks the same call for any one question.
    const std::string moves = key_to("--questions moves");
    const std::regex move(R"(disk (\d) from (.) to (.))");
    std::map<char, std::vector<int>> pegs;
    int made = 0;
    for (std::sregex_iterator next(moves.begin(), moves.end(), move), end; next != end && made < 5;
         ++next) {
      const char from = next->str(2)[0];
      const char to = next->str(3)[0];
      for (int disk = course[0] - '0'; made == 0 && disk > 0; --disk) pegs[from].push_back(disk);
      CHECK((ways.empty() || occurrences(ways, std::string{from, to}) == 1));
      REQUIRE(pegs[from].back() == std::stoi(next->str(1)));
      pegs[to].push_back(pegs[from].back());
      pegs[from].pop_back();
      ++made;
    }
    REQUIRE(made == 5);
    const std::string drawn = key_to("--questions pegs --focus 5");
    for (const auto& [name, disks] : pegs)
      CHECK_THAT(drawn, has(fmt::format("{}: [{}]", name, fmt::join(disks, ", "))));
  }
}

TEST_CASE("a late student's copy leaves the others as they were, and another seed changes them") {
  const auto numbers = [](std::uint64_t seed, int copies) {
    std::vector<std::string> marks;
    for (const Sheet& key : make_keys(homework(3, 0, seed, copies))) marks.push_back(key.stamp);
    marks.resize(3);
    return marks;
  };
  CHECK(numbers(417, 3) == numbers(417, 31));
  CHECK(numbers(417, 3) != numbers(418, 3));
  // A mark is a hash of all the sheet's text, so these hold the sheets the same on every platform.
  CHECK(numbers(417, 3) == std::vector<std::string>{"03E4", "9D7F", "585E"});
}

TEST_CASE("for any size and conventions, a key says what moves, at and trace say") {
  const std::string course =
      GENERATE("64", "1000 --base 1",
               "4 --args from,to,via --name hanoi --pegs left,middle,right --disk-one largest",
               "3 --args from,to --base 1 --pegs 1,2,3 --move-format '{step}) {from} -> {to}'");
  const Shell shell;
  std::string key;
  const auto ask = [&](const char* options) {
    key = shell.output(
        fmt::format("unfold worksheet {} --seed 3 {} -o sheet.txt --key -", course, options));
  };
  const auto view = [&](const char* command, const char* rest) {
    const std::string call = found(key, std::regex(R"((TH|hanoi)\([^)]*\))"), 0);
    const std::string conventions = course.substr(std::min(course.find(' '), course.size()));
    return shell.output(fmt::format("unfold {} {} {} {}", command,
                                    word(std::regex_replace(call, std::regex("\n"), " ")),
                                    conventions, rest));
  };
  ask("--questions move --focus 6");
  CHECK(lines_of(key).back() + '\n' == view("moves", "--range 6:6"));
  ask("--questions moves --range 2:5");
  CHECK(std::regex_replace(key, std::regex(R"(\n\d\. )"), "\n")
            .ends_with(view("moves", "--range 2:5")));
  ask("--questions stack --focus 6");
  CHECK(key.ends_with(view("at", "6 | sed '1,/call stack/d; s/^ *//'")));
  ask("--questions trace --depth 2");
  for (const std::string& line :
       lines_of(view("trace", R"(--depth 2 | sed -E 's/ \[.*//; s/[0-9]{6,}\. //')"))) {
    CHECK_THAT(key, has('\n' + line));
  }
}

TEST_CASE("at 64 disks the moves asked about are near the top, and are given as powers of two") {
  for (const Sheet& key : make_keys(homework(64, 0, 1, 10))) {
    const Sheet::Question& asked = question(key, Exercise::stack);
    const std::string powers = found(asked.prompt, std::regex(R"(\((2\^[^)]*)\))"));
    std::uint64_t sum = 0;
    for (const std::string_view term : split(powers, '+')) {
      sum += std::uint64_t{1} << std::stoi(std::string(trimmed(term).substr(2)));
    }
    CHECK_THAT(asked.prompt, has(fmt::format("move {} (", sum)));
    CHECK(std::ssize(stack_in(asked)) == 64 - std::countr_zero(sum));
    CHECK(asked.lines.size() == 6);
  }
}

TEST_CASE("too many disks to draw are listed, each once") {
  const std::string key = Shell().output(
      "unfold worksheet 64 --questions pegs --focus 6148914691236517205 -o sheet.txt --key -");
  const std::string lists = key.substr(key.find("\nA: "));
  const std::regex number(R"(\d+)");
  std::multiset<int> disks;
  for (std::sregex_iterator match(lists.begin(), lists.end(), number), end; match != end; ++match) {
    disks.insert(std::stoi(match->str()));
  }
  CHECK(disks.size() == 64);
  CHECK(std::set(disks.begin(), disks.end()).size() == 64);
}

}  // namespace unfold::test
