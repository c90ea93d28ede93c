#include "check/answers.hpp"
#include "support/catch.hpp"

namespace unfold::test {
namespace {

const std::string sentence = "Move disk {disk} from {from} to {to}\n";
const std::array<std::string, 3> numbers = {"1", "2", "3"};

std::string solved(const std::string& move, int disks = 3,
                   const std::array<std::string, 3>& pegs = {"A", "B", "C"}) {
  return Style{.move = move, .pegs = pegs}.print(disks, solution(disks));
}

std::string_view verdict_on(const std::string& text, int disks = 3) {
  return name_of(grade_text(text, disks).verdict);
}

std::string refusal_of(const std::string& text, int disks = 3) {
  const Grade grade = grade_text(text, disks);
  INFO(text);
  CHECK(name_of(grade.verdict) == "unreadable");
  return grade.cause;
}

Grade by_patterns(const std::string& text, std::vector<std::string> patterns) {
  return grade_text(text, {.puzzle = {3}, .patterns = std::move(patterns)});
}

}  // namespace

TEST_CASE("a mistyped peg is reported with its line, even after a whole solution") {
  CHECK_THAT(refusal_of(solved(sentence) + "Move disk 1 from C to Q\n"),
             has("line 8, 'Move disk 1 from C to Q', looks like a move, but 'Q' is not A, B or C"));
  CHECK_THAT(refusal_of(solved(sentence) + "Move disk 1 from X to Y\n"), has("'X' is not"));
  CHECK_THAT(refusal_of("Move disk 1 from Aa to C\n" + solved(sentence)), has("'Aa' is not"));
  CHECK_THAT(refusal_of(solved("{from} {to}\n", 3, numbers) + "3 9\n"),
             has("'9' is not 1, 2 or 3"));
  CHECK_THAT(refusal_of(solved("{from} to {to}\n", 3, numbers) + "3 to -1\n"), has("'-1' is not"));
  CHECK_THAT(refusal_of("[" + solved("({from}, {to}), ") + "(C, Q)]"), has("'Q' is not"));
  CHECK_THAT(refusal_of(solved(sentence) + "Move disk 1 from C to"), has("lacks a peg"));
  CHECK_THAT(refusal_of(solved(sentence) + "Move disk 1 from C"), has("only part of a move"));
}

TEST_CASE("output that is cut anywhere in its last move is never optimal") {
  const std::string text = solved(sentence);
  for (std::size_t cut = 2; cut < 24; ++cut) {
    const std::string_view verdict = verdict_on(text.substr(0, text.size() - cut));
    CHECK((verdict == "unfinished" || verdict == "unreadable"));
  }
}

TEST_CASE("a prompt or a heading before the first move neither adds a move nor hides one") {
  const std::string moves = solved("{from} -> {to}\n");
  for (const std::string lead :
       {"Number of disks: ", "Result: ", "n = ", "Wie viele? ", "Enter n "}) {
    INFO(lead);
    CHECK(verdict_on(lead + moves) == "optimal");
    CHECK(truth_in(grade_text(std::string(lead).append("A -> C\n").append(moves), 3)) ==
          Truth{Verdict::illegal, 2, 2});
  }
  CHECK(verdict_on(moves + "A -> C Total moves: 8\n") == "illegal");
  const std::string six = solved("{from} to {to}\n").substr(0, 6 * 7);
  CHECK(verdict_on(six + "All disks moved from A to C\n") == "unfinished");
}

TEST_CASE("where readings disagree, each is given with a pattern that settles it") {
  const std::string moves = solved("{from} -> {to}\n");
  CHECK(
      refusal_of("Tower of Hanoi: " + moves) ==
      "it can be read in more than one way: if line 1, 'Tower of Hanoi: A -> C', is a move, it is "
      "optimal (--pattern '{from} -> {to}'); if line 1, 'Tower of Hanoi: A -> C', is not a move, "
      "it is illegal (--pattern '^{from} -> {to}$')");
  CHECK(by_patterns("Tower of Hanoi: " + moves, {"{from} -> {to}"}).verdict == Verdict::optimal);
  CHECK(by_patterns("Tower of Hanoi: " + moves, {"^{from} -> {to}$"}).verdict == Verdict::illegal);

  const Grade either = grade_text("Tower of Hanoi: A -> C\nB -> C\nB -> A\nC -> A\n", 3);
  CHECK(either.verdict == Verdict::illegal);
  CHECK_THAT(either.assumption, has("line 1") && has("is a move"));
}

TEST_CASE("a number that may or may not be the disk gives no wrong verdict") {
  const std::string ordinal = solved("Move 1th disk from {from} to {to}\n");
  CHECK_THAT(refusal_of(ordinal),
             has("optimal (--pattern 'Move {step} disk from {from} to {to}')"));
  CHECK(by_patterns(ordinal, {"Move {step} disk from {from} to {to}"}).verdict == Verdict::optimal);
  CHECK(verdict_on(solved("[1] \"Move from {from} to {to}\"\n")) == "optimal");
  CHECK(verdict_on(solved("disk size {disk}0, id {disk}: from {from} to {to}\n", 2), 2) ==
        "optimal");
  refusal_of(solved("disk size {disk}0: from {from} to {to}\n"));
}

TEST_CASE("the pegs' contents after each move are read, as rows or as lists") {
  for (const char* picture :
       {"A: {first}\nB: {second}\nC: {third}\n\n",
        "Step {step}\nRod A: [{first}]\nRod C: [{third}]\nRod B: [{second}]\n",
        "Peg 1: {first}\nPeg 2: {second}\nPeg 3: {third}\n", "[{first}] [{second}] [{third}]\n",
        "{step}: [[{first}], [{second}], [{third}]]\n", "A: {first} B: {second} C: {third}\n",
        "{{'A': [{first}], 'B': [{second}], 'C': [{third}]}}\n",
        "A | {first}\nB | {second}\nC | {third}\n", "[{first}]\n[{second}]\n[{third}]\n"}) {
    const Style style{picture, "", "Solving from A to C\nEnter n: \n"};
    INFO(picture);
    for (const int disks : {1, 2, 3, 6})
      CHECK(verdict_on(style.print(disks, solution(disks)), disks) == "optimal");
    CHECK(verdict_on(style.print(3, solution(3, 0, 2, 1))) == "wrong-target");
  }
  for (const char* closing : {"All disks moved from A to C\n", "Tower moved from A to C.\n"})
    CHECK(verdict_on(solved("[{first}] [{second}] [{third}]\n", 2) + closing + "[] [] [2, 1]\n",
                     2) == "optimal");
  CHECK(verdict_on("[2, 1] [] []\n[2] [1] []\n[] [1, 2] []\n", 2) == "illegal");
  CHECK_THAT(refusal_of("[2, 1] [] []\n[] [] [2, 1]\n", 2), has("line 2 is more than one move"));
  CHECK_THAT(refusal_of("[2, 1] [] []\n[2] [1] []\n[] [] [2]\n", 2), has("each disk once"));
}

TEST_CASE("pegs may be named for their roles, and other names are given back") {
  CHECK(verdict_on(solved(sentence, 3, {"source", "helper", "target"})) == "optimal");
  CHECK(verdict_on(solved("{from} -> {to}\n", 3, {"SRC", "DEST", "AUX"})) == "wrong-target");
  CHECK_THAT(refusal_of("How many? " + solved(sentence, 2, {"home", "shelf", "goal"}), 2),
             has("--pegs home,shelf,goal"));
  CHECK_THAT(refusal_of(solved("from source {from} to target {to}\n", 3, {"X", "Y", "Z"})),
             has("--pegs X,Y,Z"));
}

TEST_CASE("a lone move that fits pegs from 0 and from 1 is settled by naming them") {
  for (const char* text : {"1 0 2\n", "1: 0 -> 2\n"})
    CHECK_THAT(refusal_of(text, 1), has("--pegs"));
  CHECK(grade_text("1: 0 -> 2\n", assignment_of(1, {"0", "1", "2"})).verdict == Verdict::optimal);
}

TEST_CASE("where a few lines leave the wording unclear, the verdict is right or withheld") {
  const auto [text, disks, truth] = GENERATE(table<std::string, int, std::string>({
      {"n = A -> B, 2 moves left\nA -> C, 1 moves left\nB -> C, 0 moves left\n", 2, "optimal"},
      {"n = 1柱的1号盘 -> 2柱\n1柱的2号盘 -> 3柱\n2柱的1号盘 -> 3柱\n", 2, "optimal"},
      {"Move disk 1 from 1 to 3 using 2\n", 1, "optimal"},
      {"Disk count: 2 ← 0 (1)\n", 1, "optimal"},
      {"Enter n 移动1个盘子：A→C\n移动1个盘子：A→B\n移动1个盘子：C→B\n", 2, "wrong-target"},
      {"Towers of Hanoi (1 to 3)\nEnter N -> 1 2 1 3 2 3\n", 2, "optimal"},
      {"Enter n: 1 2 1 3 2 3 Total moves: 3\n", 2, "optimal"},
      {"n = A -> C [2] [] [1]\nB -> C [2] [] [1]\n", 2, "illegal"},
      {"n = Mover disco 1 de a a b\nMover disco 1 de b a c\n", 2, "unfinished"},
      {"Source: A Spare: B Target: C\nA to B. C to A. B to C.\n", 2, "illegal"},
      {"Disks: Move disk 1 from 1 to 3. Moved 1 disks from 1 to 3 in 1 steps.\n", 1, "optimal"},
      {"01\n02\n12\n", 2, "optimal"},
      {"n = 1. 0 -> 2\n2. 2 -> 1\n3. then 0 goes to 2\n4. 1 -> 2\n", 2, "longer"},
      {"02\n12\nIt took 2 moves to get from 0 to 2\n", 2, "illegal"},
      {"Levyt: Move disk 1 from A to B. Move disk 2 from A to C. Tower moved from A to C.\n", 2,
       "unfinished"},
  }));
  INFO(text);
  const std::string_view verdict = verdict_on(text, disks);
  CHECK((verdict == truth || verdict == "unreadable"));
}

TEST_CASE("a prompt alone has no moves") {
  CHECK(grade_text("How many rings? ", 3).cause == "there are no moves at all");
}

TEST_CASE("no reading is chosen for making the answer right") {
  for (const char* turned :
       {"Move from {to} to {from}\n", "{to} -> {from}\n", "{from} <- {to}\n", "{to} {from}\n"}) {
    const Grade grade = grade_text(solved(turned), 3);
    CHECK(truth_in(grade) == Truth{Verdict::illegal, 1, 1});
    CHECK_THAT(grade.cause, has("the wrong way round"));
  }
  CHECK_THAT(refusal_of(solved("kuu {to} zee {from}\n")),
             has("'kuu {to} zee {from}', it is optimal"));
  CHECK_THAT(refusal_of(solved("{disk} -> {from} {to}\n", 2, numbers), 2),
             has("'{disk} -> {from} {to}', it is optimal"));
  CHECK_THAT(refusal_of(solved("{disk} -> {to}\n", 3, numbers)),
             has("'{disk} -> {to}', it is optimal"));
  CHECK_THAT(refusal_of(solved("Now {from} to {to}\n" + sentence)), has("--pattern"));
  CHECK_THAT(refusal_of(solved("{from} -> {to}\n") + "C to A\n"), has("line 8"));
  CHECK_THAT(
      refusal_of("Move 3 disks from A to C\n" + solved("Move {disk} disks from {from} to {to}\n")),
      has("line 1"));
}

TEST_CASE("pictures of numbered pegs are not taken for moves") {
  refusal_of("1 0 0\n2 0 0\n\n0 0 0\n2 1 0\n\n0 0 0\n0 1 2\n\n0 0 1\n0 0 2\n", 2);
}

TEST_CASE("two solutions under headings are unreadable, and two in a row illegal") {
  CHECK_THAT(
      refusal_of("Recursive\n" + solved(sentence) + "Iterative\n" + solved("{from}->{to}\n")),
      has("its 2 runs") && has("only lines 2 to 8"));
  CHECK_THAT(refusal_of("n = 2\n" + solved(sentence, 2) + "n = 3\n" + solved(sentence)),
             has("keep only the run for 3 disks"));
  const Grade twice = grade_text(solved(sentence) + solved(sentence), 3);
  CHECK(truth_in(twice) == Truth{Verdict::illegal, 8, 8});
  CHECK_THAT(twice.cause, has("printed 2 times"));
}

TEST_CASE("the likely cause is named where the evidence is plain") {
  const auto cause = [](const std::string& text) { return grade_text(text, 3).cause; };
  CHECK_THAT(cause(solved(sentence, 3, {"A", "C", "B"})), has("optimal, but to B instead of C"));
  CHECK_THAT(cause(solved(sentence, 3, {"C", "B", "A"})), has("the disks start on A"));
  CHECK_THAT(cause(solved(sentence, 2)), has("perfect solution for 2 disks, not 3"));
  CHECK_THAT(cause(solved(sentence, 4)), has("perfect solution for 4 disks, not 3"));
  CHECK_THAT(cause(solved(sentence + sentence)), has("each move is printed twice"));
  for (const char* disk : {"disk 1", "disk 3", "disk {step}"}) {
    CHECK_THAT(cause(solved("Move " + std::string(disk) + " from {from} to {to}\n")),
               has("the disks' numbers are wrong"));
  }
  CHECK(cause("A -> B\nB -> C\nA -> C\n").empty());
}

TEST_CASE("disks may count from either end, unless the course says which") {
  const std::string text = solved("Move disk {big} from {from} to {to}\n");
  CHECK(verdict_on(text) == "optimal");
  CHECK(truth_in(grade_text(text, {.puzzle = {3}, .numbers_disks = true})) ==
        Truth{Verdict::illegal, 1, 0});
  CHECK(
      truth_in(grade_text("disk 1: A -> C\ndisk -2: A -> B\ndisk 1: C -> B\n", 3)).first_illegal ==
      2);
}

TEST_CASE("a recursion that runs past its base case is illegal from disk 0 on") {
  std::string text = "Move disk 1 from A to C\n";
  for (int disk = 0; disk > -50; --disk) text += fmt::format("Move disk {} from A to B\n", disk);
  CHECK(truth_in(grade_text(text, 3)) == Truth{Verdict::illegal, 2, 3});
}

TEST_CASE("words that name a disk must always mean the same one") {
  CHECK(verdict_on(solved("Move the {size} disk from {from} to {to}\n")) == "optimal");
  CHECK(verdict_on(solved("Move one disk from {from} to {to}\n")) == "optimal");
  for (const char* disk : {"the small disk", "disk one"}) {
    CHECK_THAT(refusal_of(solved(std::string("Move ") + disk + " from {from} to {to}\n"), 3),
               has("means disk 1, it is illegal"));
  }
}

TEST_CASE("a disk and its target are not taken for two pegs, wherever they count from") {
  for (const int disks : {3, 4}) {
    for (const char* wording : {"{disk} -> {to}\n", "{zero} -> {to}\n"}) {
      refusal_of(solved(wording, disks, numbers), disks);
      refusal_of(solved(wording, disks, {"0", "1", "2"}), disks);
    }
  }
}

TEST_CASE("no disks take no moves") {
  for (const char* text : {"", "\n\n", "Enter n: Total moves: 0\n", "[]\n"})
    CHECK(verdict_on(text, 0) == "optimal");
  CHECK(verdict_on("A -> C\n", 0) == "illegal");
  for (const char* text : {"X -> Z\n", "X Z\n", "Move disk 0 from X to Z\n"}) refusal_of(text, 0);
}

TEST_CASE("a listing typed by hand may change its wording") {
  CHECK(verdict_on("A to C\na to B\nC  to b.\nA TO C\nB -> A\nB to C\nA to C!\n") == "optimal");
}

TEST_CASE("patterns settle what cannot be told, and still report a mistyped peg") {
  const std::string echoed = solved("Now {from} to {to}\n" + sentence);
  CHECK(by_patterns(echoed, {"disk {disk} from {from} to {to}"}).verdict == Verdict::optimal);
  CHECK(by_patterns(solved("kuu {to} zee {from}\n"), {"KUU {to}  zee {from}"}).verdict ==
        Verdict::optimal);
  CHECK(by_patterns(solved("{from}->{to} ", 3, {"0", "1", "2"}), {"{from}->{to}"}).verdict ==
        Verdict::optimal);
  CHECK(by_patterns(solved("{from}{to} ", 3, numbers), {"{from}{to}"}).moves == 7);
  CHECK(by_patterns("Goal: A -> C\n" + solved("{from} -> {to}\n"), {"^{from} -> {to}$"}).verdict ==
        Verdict::optimal);
  const std::string two = Style{"{to} < {from}\n", "{from} > {to}\n"}.print(3, solution(3));
  CHECK(by_patterns(two, {"{to} < {from}", "{from} > {to}"}).verdict == Verdict::optimal);
  CHECK_THAT(
      by_patterns(solved(sentence) + "Move disk 1 from C to Q\n", {"from {from} to {to}"}).cause,
      has("'Q' is not"));
  CHECK_THAT(by_patterns(solved(sentence), {"{from} => {to}"}).cause, has("no line fits"));
}

TEST_CASE("a fault far into a long listing with step numbers is found at its line") {
  Moves moves = solution(15);
  moves[30'000].to = moves[30'000].from;
  const Grade grade = grade_text(
      Style{"{step} {disk} {from} {to}\n", "", "title\n", "", numbers}.print(15, moves), 15);
  CHECK(truth_in(grade) == Truth{Verdict::illegal, 30'001, 30'001});
  CHECK(grade.first_illegal.value_or(Fault{}).line == 30'002);
}

}  // namespace unfold::test
