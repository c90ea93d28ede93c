// Listings put together from wordings, banners, prompts, closing lines and corruptions. The truth
// is an independent replay of the moves that went into each.
#include <random>

#include "check/styles.hpp"
#include "support/catch.hpp"

namespace unfold::test {
namespace {

using Texts = std::vector<std::string>;

const Texts wordings = {
    "{from} -> {to}",
    "{from}-->{to}",
    "{from} to {to}",
    "{from} {to}",
    "({from}, {to})",
    "Move from {from} to {to}",
    "Move {from} to {to}",
    "move disk from {from} to {to}",
    "Move top disk from peg {from} to peg {to}.",
    "Schiebe von {from} nach {to}",
    "Move disk {disk} from {from} to {to}",
    "Move disk {zero} from rod {from} to rod {to}",
    "Disk {big}: {from} => {to}",
    "{disk} {from} {to}",
    "{disk}: {from} -> {to}",
    "{step}. {from} -> {to}",
    "Step {step}: move {disk} from {from} to {to}",
    "Move {disk}th disk from {from} to {to}",
    "[1] \"Move from {from} to {to}\"",
    "Mover disco {disk} de {from} a {to}",
    "将{disk}号盘从{from}移到{to}",
    "{to} <- {from}",
    "From {from} to {to}",
    "De {from} a {to}",
    "{from} --{disk}--> {to}",
    "Result: {from} -> {to}",
    "Move disk {disk} from {from} to {to}\nA: [{first}] B: [{second}] C: [{third}]"};

/// `@` stands for the source, `&` for the spare and `$` for the target.
const Texts banners = {"",
                       "",
                       "",
                       "",
                       "Tower of Hanoi\n",
                       "=== Towers of Hanoi ===\n\n",
                       "Moving {n} disks from @ to $\n",
                       "Goal: @ -> $\n",
                       "Solving for {n} disks, from @ to $ using &\n",
                       "Pegs: @, &, $\n",
                       "Source: @  Spare: &  Target: $\n",
                       "Move the tower from @ to $\n",
                       "Der Turm soll von @ nach $ gebracht werden.\n",
                       "hanoi({n}, @, $, &)\n",
                       "Tower of Hanoi: @ -> $\n",
                       "Steps to move the disks from @ to $:\n",
                       "Moving from @ to $:\n",
                       "{n} disks, @ -> $\n",
                       "Towers of Hanoi (@ to $)\n"};

const Texts prompts = {"",
                       "",
                       "",
                       "",
                       "Enter the number of disks: ",
                       "Number of disks: ",
                       "How many disks? ",
                       "Enter n: {n}\n",
                       "n = ",
                       "Result: ",
                       "Disks: ",
                       "Anzahl der Scheiben: ",
                       "请输入盘子数：",
                       "Enter n (1-10): The moves are: ",
                       "Input number of rings ",
                       "Moves:\n",
                       "Levyt: ",
                       "Size: ",
                       "Enter N -> ",
                       "Disk count: "};

const Texts closings = {
    "",
    "",
    "",
    "Total moves: {total}\n",
    "{total}\n",
    "Done.\n",
    "All disks moved from @ to $\n",
    "Finished: @ -> $ in {total} moves\n",
    "Moved {n} disks from @ to $ in {total} steps.\n",
    "The tower is now on $\n",
    "Tower moved from @ to $.\n",
    "Final: @ -> $\n",
    "It took {total} moves to get from @ to $\n",
    "Process returned 0 (0x0)   execution time : 1.203 s\nPress any key to continue.\n"};

class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

  Style style() {
    const Texts names = {"ABC", "ABC", "abc", "123", "012"};
    const std::string pegs = one_of(names);
    const auto named = [&](std::string text) {
      for (int peg = 0; peg < 3; ++peg) std::ranges::replace(text, "@&$"[peg], pegs[peg]);
      return text;
    };
    Style style{.move = one_of(wordings) + '\n',
                .opening = named(one_of(banners)),
                .closing = named(one_of(closings)),
                .pegs = {pegs.substr(0, 1), pegs.substr(1, 1), pegs.substr(2, 1)}};
    style.opening += one_of(prompts);
    if (style.move.starts_with("Move disk {disk}") && below(2) == 0)
      style.base_move = "Move disk {disk} from tower {from} to tower {to}\n";
    // Half of the time, the same frame holds one of the less usual ways to print a move.
    static const std::vector<Style> others = all_styles();
    const Style other = one_of(others);
    if (below(2) == 0 || !has_usual_names(other) || !other.opening.empty()) return style;
    return {other.move, other.base_move, style.opening, style.closing, style.pegs};
  }

  /// The first and the last move are hit most, since prompts and closing lines stand beside them.
  Moves corrupted(int disks, bool numbered) {
    Moves moves = solution(disks);
    const Move first = moves.front();
    switch (below(8)) {
      case 0: moves.insert(moves.begin(), first); break;
      case 1: moves.erase(moves.begin()); break;
      case 2: moves.push_back(moves.back()); break;
      case 3: moves.pop_back(); break;
      case 4: return solution(disks, 0, 2, 1);
      case 5:  // a detour
        moves[0].from = 3 - first.to;
        moves.insert(moves.begin(), {1, 0, 3 - first.to});
        break;
      default: return one_of(corruptions(moves, numbered));
    }
    return moves;
  }

 private:
  template <typename Item>
  Item one_of(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

  std::mt19937 random_;
};

}  // namespace

TEST_CASE("generated listings get no wrong verdict, and few right ones are refused") {
  constexpr unsigned trials = 10'000;
  unsigned right_refused = 0;
  unsigned wrong_refused = 0;
  for (unsigned seed = 0; seed < trials; ++seed) {
    Generator generator(seed);
    const Style style = generator.style();
    const int disks = 2 + generator.below(4);
    for (const bool right : {true, false}) {
      const Moves moves =
          right ? solution(disks) : generator.corrupted(disks, style.numbers_disks());
      // With no other number, "Move 1 disk" is word for word what a right program prints.
      const auto is_first = [](const Move& move) { return move.disk == 1; };
      if (style.move.contains("{disk} disk") && std::ranges::all_of(moves, is_first)) continue;
      const std::string text = style.print(disks, moves);
      const Grade grade = grade_text(text, disks);
      INFO("seed " << seed << ", " << disks << " disks:\n" << text << grade.cause);
      if (grade.verdict == Verdict::unreadable) {
        ++(right ? right_refused : wrong_refused);
      } else {
        CHECK(name_of(grade.verdict) ==
              name_of(truth_of(disks, moves, style.numbers_disks()).verdict));
      }
    }
  }
  INFO(right_refused << " and " << wrong_refused << " refused");
  CHECK(right_refused <= trials * 3 / 100);
  CHECK(wrong_refused <= trials * 6 / 100);
}

TEST_CASE("with one disk, a banner or a closing line is not taken for the move") {
  int optimal = 0;
  for (unsigned seed = 0; seed < 1000; ++seed) {
    const Style style = Generator(seed).style();
    for (const Moves& moves : {Moves(), solution(1)}) {
      const std::string text = style.print(1, moves);
      const Verdict verdict = grade_text(text, 1).verdict;
      optimal += verdict == Verdict::optimal ? 1 : 0;
      INFO("seed " << seed << ":\n" << text);
      if (verdict != Verdict::unreadable)
        CHECK(name_of(verdict) == (moves.empty() ? "unfinished" : "optimal"));
    }
  }
  CHECK(optimal > 600);  // With one move, a banner is often impossible to tell from it.
}

}  // namespace unfold::test
