#pragma once

#include "unfold/program/recording.hpp"

namespace unfold {

/// Goes through a record's calls, leaves, returns and sightings in the order that they happened.
class Replay {
 public:
  struct Event {
    enum class Kind { call, leaf, leave, sighting };

    Kind kind;
    std::size_t place;  ///< in the tree or, of a sighting, in the history
  };

  /// From this node on, which is taken to be at `depth`.
  explicit Replay(const ProgramRecord& record, Tree::Index node = 0, int depth = 0);

  /// The next event, if it comes before `now`.
  std::optional<Event> next(const Instant& now);
  /// Whether it has gone past that.
  bool is_past(const Instant& now) const;

 private:
  const Tree* tree_;
  const History* history_;
  Tree::Index node_;
  std::vector<Tree::Index> open_;
  Position at_;
  std::size_t sighting_;
};

/// The node of the call that begins after this many others.
Tree::Index node_of_call(const Tree& tree, const Count& calls_before);

}  // namespace unfold
