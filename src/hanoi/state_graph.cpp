#include "unfold/hanoi/state_graph.hpp"

#include <ranges>

#include "unfold/core/words.hpp"
#include "unfold/hanoi/positions.hpp"
#include "unfold/hanoi/wording.hpp"

namespace unfold {
namespace {

/// Follows the moves of the disks that a graph tells apart.
class TrailMaker : public Sink {
 public:
  TrailMaker(const PuzzleSource& source, const StateGraph& graph, std::string caption)
      : source_(source),
        hidden_(graph.hidden_disks),
        now_(graph.rules.start),
        trail_{std::move(caption), {}, {graph.start}, graph.start} {}

  void add(const Move& move) {
    if (move.disk <= hidden_) return;
    now_[move.disk - hidden_ - 1] = move.to;
    const int next = position_number(now_, source_.rules().pegs);
    trail_.steps.emplace(trail_.end, next);
    trail_.positions.insert(trail_.end = next);
  }

  Answer enter(const Call& call, const Position& /*at*/) override {
    return source_.task(call).largest() > hidden_ ? Answer::open : Answer::skip;
  }
  void leaf(const Leaf& leaf, const Position& /*at*/) override { add(leaf.move); }

  const StateGraph::Trail& trail() const { return trail_; }

 private:
  const PuzzleSource& source_;
  int hidden_;
  Arrangement now_;
  StateGraph::Trail trail_;
};

/// The first character of each name or, if two are alike, the numbers from 1.
std::vector<std::string> peg_signs(const std::vector<std::string>& names) {
  std::vector<std::string> signs;
  for (const std::string& name : names) {
    std::size_t length = 1;
    while (length < name.size() && (name[length] & 0xC0) == 0x80) ++length;
    signs.push_back(name.substr(0, length));
  }
  if (std::set(signs.begin(), signs.end()).size() == names.size()) return signs;
  for (std::size_t peg = 0; peg < names.size(); ++peg) signs[peg] = std::to_string(peg + 1);
  return signs;
}

void add_labels(const std::vector<std::string>& names, StateGraph& graph) {
  const std::vector<std::string> signs = peg_signs(names);
  graph.labels.resize(static_cast<std::size_t>(position_count(graph.rules).word()));
  for (int position = 0; position < std::ssize(graph.labels); ++position) {
    for (const Peg peg : arrangement_of(position, graph.rules)) {
      graph.labels[position].insert(0, signs[peg]);
    }
  }
  graph.label_note = "A label gives each disk's peg, the largest disk first";
  for (std::size_t peg = 0; signs != names && peg < names.size(); ++peg) {
    graph.label_note += fmt::format("{} {} is {}", peg == 0 ? ":" : ",", signs[peg], names[peg]);
  }
  graph.label_note += '.';
}

}  // namespace

StateGraph state_graph(const PuzzleSource& source, int disks,
                       const std::optional<Attempt>& attempt) {
  const Rules& whole = source.rules();
  StateGraph graph{.rules = {whole.ways,
                             whole.pegs,
                             {whole.start.end() - disks, whole.start.end()},
                             {whole.goal.end() - disks, whole.goal.end()}}};
  graph.hidden_disks = whole.disks() - disks;
  graph.start = position_number(graph.rules.start, whole.pegs);
  graph.goal = position_number(graph.rules.goal, whole.pegs);
  add_labels(source.puzzle().conventions.pegs, graph);
  for (int position = 0; position < std::ssize(graph.labels); ++position) {
    each_legal_move(graph.rules, position, [&](const Move& move, int next) {
      const bool is_one_way = !whole.allows(move.to, move.from);
      if (is_one_way || position < next)
        graph.links.push_back({position, next, move.disk, is_one_way});
    });
  }

  graph.title = fmt::format("{}: {} positions", counted(whole.disks(), "disk"),
                            rounded(position_count(whole)));
  if (whole.ways != Ways::classic) graph.notes.push_back(ways_in_words(source.puzzle()));
  if (graph.hidden_disks > 0) {
    graph.notes.push_back(
        fmt::format("Only the largest {} shown: a point stands for {} positions of the others.",
                    disks == 1 ? "disk is" : fmt::format("{} disks are", disks),
                    rounded(position_count(Rules::for_tower(graph.hidden_disks, whole.pegs)))));
  }

  TrailMaker solution(
      source, graph,
      fmt::format("{} solution: {}", whole.is_proven() ? "A shortest" : "The best known",
                  source.size().moves == 1 ? "1 move" : rounded(source.size().moves) + " moves"));
  source.play(solution);
  graph.solution = solution.trail();
  if (!attempt) return graph;
  TrailMaker tried(source, graph, attempt->caption);
  for (const Move& move : attempt->moves) tried.add(move);
  graph.attempt = tried.trail();
  return graph;
}

// The largest disk picks one of three smaller triangles. In that one, the other two pegs change
// corners: for the disk to leave for a peg, the smaller disks must stand on the third.
TrianglePlace place_of(const StateGraph& graph, int position) {
  constexpr std::array<TrianglePlace, 3> corners = {{{1, 0}, {0, 1}, {2, 1}}};
  std::array<int, 3> corner_of = {0, 1, 2};
  const Arrangement arrangement = arrangement_of(position, graph.rules);
  TrianglePlace place;
  for (const Peg peg : std::views::reverse(arrangement)) {
    const TrianglePlace& corner = corners[corner_of[peg]];
    place = {2 * place.column + corner.column, 2 * place.row + corner.row};
    std::swap(corner_of[(peg + 1) % 3], corner_of[(peg + 2) % 3]);
  }
  return place;
}

}  // namespace unfold
