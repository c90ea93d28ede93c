// Which slot of a wording is the source, which the target, and which the disk.
#pragma once

#include <span>

#include "unfold/check/read/clause.hpp"

namespace unfold::check {

constexpr int no_slot = -1;
constexpr int most_slots = 12;

using Samples = std::span<const Clause* const>;

constexpr bool joins_two_pegs(const ListedMove& move) {
  return move.from != not_a_peg && move.to != not_a_peg && move.from != move.to;
}

struct Roles {
  int from = no_slot;
  int to = no_slot;
  int disk = no_slot;
  int disk_in_words = 0;  ///< the label that "the small disk" stands for

  bool is_peg(int slot) const { return slot == from || slot == to; }
  ListedMove move_in(const Clause& clause) const;
  /// The same roles, behind this many other slots.
  Roles shifted(int slots) const;
};

/// What can be said of the clauses that one print statement made.
struct Form {
  std::vector<Roles> roles;  ///< all that are plausible, the most natural first; none if no move
  bool directed = false;     ///< a word or an arrow says which way the disk goes
  bool labelled = false;     ///< a word says that a number is a disk
  bool varied = false;       ///< the pegs are not the same every time
  bool third_peg = false;
  bool of_task = false;   ///< it is a call or a prompt, or speaks of a goal or of several disks
  int unknown_words = 0;  ///< those that are not usual in a move
};

/// Judges by the words around each slot and by how its values vary. `heading` is the last line of
/// words above the samples, which may name their columns.
Form form_of(Samples samples, std::string_view heading, const Brief& brief);

}  // namespace unfold::check
