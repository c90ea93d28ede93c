#pragma once

#include <unordered_map>

#include "unfold/core/protocol.hpp"
#include "unfold/hanoi/recursions.hpp"

namespace unfold {

/// One of the things that a call does: it makes another call, or else a move.
struct Part {
  const Call* call = nullptr;
  Move move;

  Count moves() const { return call != nullptr ? call->size.moves : 1; }
};

/// The run of a puzzle's recursion. Its calls are pure, and the same subproblem has the same id,
/// which is higher than those of the calls that it makes.
class PuzzleSource : public Source {
 public:
  /// Refuses a puzzle that is not solved.
  explicit PuzzleSource(Puzzle puzzle);

  void play(Sink& sink) const override;
  const Size& size() const override { return size_; }
  std::shared_ptr<const Catalog> catalog() const override { return catalog_; }

  const Puzzle& puzzle() const { return puzzle_; }
  const Rules& rules() const { return recursion_.rules(); }
  const Recursion& recursion() const { return recursion_; }

  /// The first call; null if there are no disks, and calls stop at one.
  const Call* root() const { return root_; }
  /// With three pegs, the call that moves a tower of any height from any peg to another.
  const Call& call(int n, Peg from, Peg to) const {
    return call(tower_task(rules().ways, n, from, to));
  }
  const Call& call(const Subtask& task) const { return *calls_.at(key_of(task)); }
  /// Of a move of the run or, with three pegs, any that the rules allow.
  const Leaf& leaf(const Move& move) const { return *leaves_[slot_of(move)]; }
  const Subtask& task(const Call& call) const { return entries_[call.id].task; }
  std::span<const Part> parts(const Call& call) const;

  /// Which of a call's parts makes the move after its first `moves`. Leaves in `moves` how many of
  /// that part's own come first.
  int part_holding(const Call& call, Count& moves) const;
  /// Where the disks are after this many moves. Takes O(disks) steps.
  Arrangement arrangement_after(Count moves) const;
  /// How often each disk moves, the smallest first.
  std::vector<Count> moves_of_disks() const;

 private:
  class Surveyor;
  struct Entry {
    Subtask task;
    std::uint32_t first_part;
    std::uint32_t part_count;
  };

  static std::uint64_t key_of(const Subtask& task);
  int slot_of(const Move& move) const {
    return (move.disk * rules().pegs + move.from) * rules().pegs + move.to;
  }

  Puzzle puzzle_;
  Recursion recursion_;
  Size size_;
  std::shared_ptr<const Catalog> catalog_;
  const Call* root_ = nullptr;
  std::unordered_map<std::uint64_t, const Call*> calls_;
  std::vector<const Leaf*> leaves_;
  std::vector<Entry> entries_;  ///< by a call's id
  std::vector<Part> parts_;
};

}  // namespace unfold
