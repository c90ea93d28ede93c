// What the words beside a name or a number say that it is. They are evidence, not a grammar: a
// listing in a language that is not here is still read, by its order and by what varies.
#pragma once

#include <string_view>
#include <vector>

namespace unfold::check {

enum class Cue {
  none,
  from,
  to,
  via,
  place,    ///< peg, rod, tower
  disk,     ///< in the singular
  disks,    ///< and the plural
  step,     ///< or anything else that is counted, such as depth
  verb,     ///< move, which may stand before a step, a disk or a peg
  filler,   ///< the, number
  prompt,   ///< enter
  goal,     ///< task, done
  size,     ///< small, largest
  numeral,  ///< one, two
};

/// What the text on either side of a name or number says of it.
struct Cues {
  Cue role = Cue::none;    ///< from, to, via, disk, disks or step
  bool place = false;      ///< it is called a peg
  Cue counts = Cue::none;  ///< disk or disks, if it stands before that word, as a quantity does
};

Cues cues_around(std::string_view before, std::string_view after);

/// The cue of each word, in order.
std::vector<Cue> cues_in(std::string_view text);
bool mentions(std::string_view text, Cue cue);

/// Whether the text says in words which disk it means: "the small disk", "disk two".
bool names_a_disk(std::string_view text);

/// 1 if the text has an arrow to the right, -1 if to the left, and 0 if neither or both.
int arrow_in(std::string_view text);

/// Whether the text leads from one thing to another, by an arrow or a word.
bool gives_direction(std::string_view text);

}  // namespace unfold::check
