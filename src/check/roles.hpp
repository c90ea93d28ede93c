// Which slot of a shape is the source, which the target, and which the disk.
#pragma once

#include <optional>
#include <span>

#include "unfold/check/clause.hpp"

namespace unfold::check {

constexpr int no_slot = -1;
constexpr int most_slots = 12;

struct Roles {
  int from = no_slot;
  int to = no_slot;
  int disk = no_slot;
  unsigned steps = 0;     ///< a bit for each slot that counts the moves
  bool directed = false;  ///< a word or an arrow says which way the disk goes
  bool labelled = false;  ///< a word says that `disk` is a disk
  bool varied = false;    ///< the pegs are not the same every time
  bool unclear = false;   ///< other roles fit about as well
  /// Signs that the shape speaks of a task, not a move: it is a call, or has a third peg or several
  /// disks.
  int task_signs = 0;
  double points = 0;  ///< how well the roles fit
};

struct Evidence {
  std::span<const Clause* const> samples;  ///< of one shape, in order
  int disks = 0;
  std::string_view heading;  ///< the last line of words above them, which may name their columns
  unsigned known_steps = 0;
};

/// Judges by the words around each slot and by how its values vary, never by whether the moves
/// solve the puzzle. Returns nothing for a shape that holds no move.
std::optional<Roles> find_roles(const Evidence& evidence);

}  // namespace unfold::check
