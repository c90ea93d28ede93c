// The calls that questions can be about.
#pragma once

#include "unfold/core/run.hpp"

namespace unfold::worksheet {

/// Of a program, no more calls or printed lines than this are followed by hand.
constexpr int most_by_hand = 64;

/// By default, a tree or a trace folds its calls until it has no more nodes than this.
constexpr int usual_nodes = 30;

struct Topic {
  Run run;  ///< of this call alone, so that its moves count from 1
  const Call* call;
  Peg from = 0;  ///< for the puzzle, where the call's pegs stand among the course's
  Peg to = 2;

  std::uint64_t nodes() const { return (call->size.calls + call->size.moves).word(); }
};

/// The columns that a blank needs for the longest of its kind in any topic.
struct Room {
  int call = 0;
  int leaf = 0;
  int result = 0;
};

struct Syllabus {
  /// For the puzzle, its call with the pegs in each order, its own first. For a program, the first
  /// calls of some subproblems.
  std::vector<Topic> topics;
  /// Those whose calls are to be counted: for the puzzle, of other sizes too.
  std::vector<Topic> counted;
  Room room;
  const Call* first_call = nullptr;
};

/// Refuses a run about which no fair question can be asked.
Syllabus syllabus_of(const Run& run);

/// Without the topics of a program that are slight beside its best.
Syllabus weightiest(Syllabus syllabus);

/// Whether a student can arrive at this text: it has no cut value, nor a pointer's made-up name.
bool can_be_worked_out(std::string_view text);

}  // namespace unfold::worksheet
