#pragma once

#include "unfold/program/recording.hpp"

namespace unfold {

/// What a call returned, as its code says it, with its variables' values put in: `4 *
/// factorial(3)`.
struct Formula {
  struct Piece {
    std::string text;
    std::optional<Tree::Index> callee;  ///< the call that stands after the text
  };

  /// With each callee as `spell` gives it.
  std::string text(const std::function<std::string(Tree::Index)>& spell) const;
  bool holds(Tree::Index callee) const;
  /// Whether it is one call and nothing else.
  bool is_tail_call() const;

  std::vector<Piece> pieces;
  bool names_locals = false;  ///< whose values could not be put in
};

/// Nothing unless the record shows which call in the code is which in the tree.
std::optional<Formula> formula_of(const ProgramRecord& record, Tree::Index node);

}  // namespace unfold
