#include "hanoi/search.hpp"
#include "support/shell.hpp"
#include "unfold/hanoi/positions.hpp"
#include "unfold/hanoi/state_graph.hpp"

namespace unfold::test {
namespace {

TEST_CASE("the graph has just the legal moves, and each is one unit long in the triangle") {
  const int disks = GENERATE(1, 2, 5);
  const PuzzleSource source({disks, {}, {GENERATE(Ways::classic, Ways::cyclic, Ways::adjacent)}});
  const Rules& rules = source.rules();
  const StateGraph graph = state_graph(source, disks);

  std::set<std::pair<Arrangement, Arrangement>> legal;
  for (const auto& found : search_from(rules, rules.start)) {
    for (int way = 0; way < 9; ++way) {
      if (const auto next = after(rules, found.first, way / 3, way % 3))
        legal.emplace(found.first, *next);
    }
  }
  std::set<std::pair<Arrangement, Arrangement>> drawn;
  std::set<std::pair<int, int>> places;
  for (const StateGraph::Link& link : graph.links) {
    drawn.emplace(arrangement_of(link.from, rules), arrangement_of(link.to, rules));
    if (!link.is_one_way)
      drawn.emplace(arrangement_of(link.to, rules), arrangement_of(link.from, rules));
    const TrianglePlace from = place_of(graph, link.from);
    const TrianglePlace to = place_of(graph, link.to);
    REQUIRE(std::abs(from.row - to.row) <= 1);
    REQUIRE(std::abs(from.column - to.column) + std::abs(from.row - to.row) == 2);
    places.insert({{from.column, from.row}, {to.column, to.row}});
  }
  CHECK(drawn == legal);
  CHECK(places.size() == graph.labels.size());
  CHECK(graph.solution.steps.size() == source.size().moves);
  CHECK(graph.solution.end == graph.goal);
}

TEST_CASE("the solution for a thousand disks runs down the side of the triangle") {
  const StateGraph graph = state_graph(PuzzleSource({most_disks}), 4);
  CHECK(graph.solution.positions.size() == 16);
  for (const int position : graph.solution.positions) {
    CHECK(place_of(graph, position).column == 15 + place_of(graph, position).row);
  }
}

TEST_CASE("a detour is drawn beside the solution") {
  const Shell shell;
  shell.write("moves.txt", "A -> C\nC -> B\nA -> C\nB -> C\n");
  const Finished finished =
      shell.run("unfold states 2 --with moves.txt -f text | grep -oE '[[(*][ABC]+[])*]' | xargs");
  CHECK(finished.output == "[AA] *AC* [AB] [CB] [CC]\n");
}

TEST_CASE("Graphviz, LaTeX and an XML parser read the graph, whatever the pegs are called") {
  const Shell shell;
  const std::string pegs =
      " --pegs " + word(awkward_names[0] + ',' + awkward_names[1] + ',' + awkward_names[2]);
  const std::string plain =
      shell.output("unfold states 3 --rules cyclic" + pegs + " | dot -Tplain");
  CHECK(occurrences(plain, "\nnode ") == 27);
  CHECK(occurrences(plain, "\nedge ") == 39);
  CHECK(shell.output("unfold states 2 --state -f svg" + pegs +
                     " | xmllint --format - | grep -c '<g id=\"p'") == "9\n");
  CHECK(shell.output("unfold states 2 --pegs A,B,C,D -f svg | grep -c 'class=\"node\"'") == "16\n");
  shell.output("unfold states 2 -o s.tex" + pegs +
               " && pdflatex -halt-on-error -interaction=batchmode s.tex");
}

TEST_CASE("a graph that cannot be drawn is refused") {
  const Shell shell;
  CHECK_THAT(shell.refusal("unfold states 20 --depth all -f svg"), has("--depth 8 or less"));
  CHECK_THAT(shell.refusal("unfold states 2 --pegs A,B,C,D -f text"), has("Graphviz"));
}

}  // namespace
}  // namespace unfold::test
