#pragma once

#include <set>

#include "unfold/hanoi/tracer.hpp"

namespace unfold {

/// The positions of a puzzle's largest disks, numbered as in positions.hpp, and the moves between.
struct StateGraph {
  /// Two positions that are one move apart. Unless it is one way, `from` is the lower.
  struct Link {
    int from;
    int to;
    int disk;
    bool is_one_way;
  };
  /// The way that some moves take through the graph.
  struct Trail {
    std::string caption;
    std::set<std::pair<int, int>> steps;
    std::set<int> positions;
    int end = 0;

    bool uses(const Link& link) const {
      return steps.contains({link.from, link.to}) || steps.contains({link.to, link.from});
    }
  };

  Rules rules;           ///< for the disks that are told apart
  int hidden_disks = 0;  ///< the smaller ones
  int start = 0;
  int goal = 0;
  std::vector<std::string> labels;  ///< by position: each disk's peg, the largest first
  std::vector<Link> links;
  Trail solution;
  std::optional<Trail> attempt;
  std::string title;
  std::vector<std::string> notes;
  std::string label_note;  ///< how to read a label
};

/// Someone's own moves, which are all legal.
struct Attempt {
  std::string caption;
  std::vector<Move> moves;
};

/// Tells apart only the largest `disks` disks. Their graph is that of a smaller puzzle.
StateGraph state_graph(const PuzzleSource& source, int disks,
                       const std::optional<Attempt>& attempt = {});

/// A position's place in the Sierpinski triangle of three pegs, whose top is the tower on the
/// first. One move goes two columns sideways, or one column and one row.
struct TrianglePlace {
  int column = 0;
  int row = 0;
};

TrianglePlace place_of(const StateGraph& graph, int position);

}  // namespace unfold
