#pragma once

#include <unordered_map>

#include "unfold/core/tree.hpp"

namespace unfold {

/// Makes a Tree of a run that is told only once, and whose calls' sizes and results are not known
/// until they end: a running program, or a saved trace. Text may be any bytes.
class TreeBuilder {
 public:
  TreeBuilder();

  const Function& declare(Function function);

  /// A value that was cut short, or cannot be shown, must have `…` in it: calls with such values
  /// may differ unseen, and are never taken for the same subproblem.
  void enter(const Function& function, std::span<const std::string_view> arguments, int line = 0);
  void leave(Outcome outcome, std::string_view result = {});
  /// Leaves a call whose inside is not known, but for its size.
  void fold(const Size& size, Outcome outcome, std::string_view result = {});
  /// Counts calls and moves that were left out here.
  void skip(const Count& calls, const Count& moves);
  /// What is printed between two other events becomes one leaf a line, however it is divided.
  void print(std::string_view bytes) { unprinted_ += bytes; }
  void move(std::string_view text);

  int depth() const { return at_.depth; }
  /// Calls that are still open end as `unfinished`.
  Tree finish() &&;

 private:
  struct OpenCall {
    Tree::Index node;
    std::uint32_t subproblem;
    int line;
    int depth_below = 0;
  };
  struct Ending {
    const Call* call;
    Tree::Index first_at;  ///< how many nodes there were when a call first ended so
  };
  struct Subproblem {
    Call description;
    /// The latest of the ways in which it ended, so that the next to end alike shares the entry.
    std::vector<Ending> endings;
  };

  std::uint32_t subproblem_of(const Function& function,
                              std::span<const std::string_view> arguments);
  const Call& entry_for(const OpenCall& open, Size size, Outcome outcome, std::string_view result);
  void add_printed_lines();
  void add_leaf(std::string_view bytes, bool printed);

  std::shared_ptr<Catalog> catalog_;
  Tree tree_;
  Position at_;
  std::vector<OpenCall> open_;
  std::deque<Subproblem> subproblems_;
  std::unordered_multimap<std::size_t, std::uint32_t> subproblems_by_hash_;
  std::unordered_map<std::string_view, const Leaf*> leaves_by_bytes_;
  std::string unprinted_;
};

}  // namespace unfold
