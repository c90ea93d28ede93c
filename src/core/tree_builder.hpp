#pragma once

#include <deque>
#include <functional>
#include <unordered_map>

#include "unfold/core/tree.hpp"

namespace unfold {

/// What a recorder knows of a call as it begins.
struct CallFacts {
  int line = 0;            ///< where it is made
  bool sees_more = false;  ///< as in Call
};

/// Makes a Tree of a run that is told only once, and whose calls' sizes and results are not known
/// until they end: a running program, or a saved trace. Text may be any bytes.
class TreeBuilder {
 public:
  TreeBuilder();

  const Function& declare(Function function);

  /// `arguments` is a packed list.
  void enter(const Function& function, std::string_view arguments, CallFacts facts = {});
  /// Says that the innermost open call takes its result from a memo, and so is a repeat.
  void mark_hit() { open_.back().is_hit = true; }
  void leave(Outcome outcome, const Exit& exit = {});
  /// Says that the inside of the innermost open call is not known, but for its size.
  void fold(const Size& size);
  /// Counts calls and moves that were left out here.
  void skip(const Count& calls, const Count& moves);

  /// What is printed between two other events becomes one leaf a line, however it is divided.
  void print(std::string_view bytes, int line = 0);
  void move(std::string_view text);

  /// Makes a leaf of a line that is printed only in part.
  void end_line() {
    if (!unprinted_.empty()) add_printed_lines(unprinted_.size());
  }

  int depth() const { return at_.depth; }
  /// After the last whole line that was printed.
  const Position& position();
  /// A lasting copy.
  std::string_view keep(std::string_view text) { return catalog_->keep(text); }

  /// Calls that are still open end as `unfinished`. `label` gives the calls their text.
  Tree finish(const std::function<void(const Tree&, Catalog&)>& label) &&;

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Subproblem {
    const Function* function;
    std::string_view arguments;
    std::uint32_t number;
    std::uint32_t latest = none;   ///< the last of its entries in the catalog
    std::optional<bool> is_whole;  ///< found out when it is called again
  };
  struct OpenCall {
    Tree::Index node;
    Subproblem* subproblem;
    std::string_view arguments;
    CallFacts facts;
    bool is_hit = false;
    int depth_below = 0;
  };
  /// Beside each entry in the catalog.
  struct Ending {
    std::uint32_t earlier;  ///< the entry before it of the same subproblem
    Tree::Index first_at;   ///< how many nodes there were when a call first ended so
  };

  std::uint32_t& slot_of(const Function& function, std::string_view arguments);
  Subproblem& subproblem_of(const Function& function, std::string_view arguments);
  const Call& entry_for(const OpenCall& open, Size size, Outcome outcome, const Exit& exit);
  bool is_repeat(const OpenCall& open, std::string_view value) const;
  void add_printed_lines(std::size_t length);
  void add_leaf(std::string_view bytes, bool printed, int line, std::vector<Seam> seams = {});

  std::shared_ptr<Catalog> catalog_;
  Tree tree_;
  Position at_;
  std::vector<OpenCall> open_;
  std::deque<Subproblem> subproblems_;
  /// An open-addressed table of them, since a run may have millions.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(64, none);
  std::deque<Ending> endings_;
  std::unordered_multimap<std::string_view, const Leaf*> leaves_by_bytes_;
  std::string unprinted_;
  /// Where each piece of `unprinted_` ends, and the line that printed it.
  std::vector<std::pair<std::size_t, int>> pieces_;
};

}  // namespace unfold
