// The clauses of one wording, seen as a table with a column for each slot.
#pragma once

#include "unfold/check/read/cues.hpp"
#include "unfold/check/read/roles.hpp"

namespace unfold::check {

/// What the words around a slot say of it, and how its values vary.
struct SlotTraits : Cues {
  bool numeric = false;
  bool constant = false;
  bool quantity = false;  ///< the 1 of "move 1 disk"
  bool counter = false;
  bool may_be_peg = false;
};

struct Columns {
  Columns(Samples clauses, std::string_view heading);

  /// The part of the samples whose slots pass the test.
  template <typename Test>
  double share(Test test) const {
    const auto passes = [&](const Clause* clause) { return test(clause->slots); };
    return static_cast<double>(std::ranges::count_if(samples, passes)) /
           static_cast<double>(samples.size());
  }
  const SlotTraits& operator[](int slot) const { return traits[slot]; }

  /// Whether a word or an arrow says which way the disk goes.
  bool is_directed(const Roles& roles) const;
  /// A third slot that always names another peg, and is not the word "a".
  bool is_third_peg(int slot, const Roles& roles) const;
  bool has_third_peg(const Roles& roles) const;

  Samples samples;
  const Clause& model;
  bool has_heading;
  std::vector<SlotTraits> traits;
};

/// The most natural first; none if the clauses are no moves.
std::vector<Roles> plausible_roles(const Columns& columns, const Brief& brief);

}  // namespace unfold::check
