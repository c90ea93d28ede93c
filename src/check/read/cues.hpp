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
  filler,   ///< the, then
  number,   ///< as in "disk number 2" and "number of disks"
  prompt,   ///< enter
  heading,  ///< result, moves
  goal,     ///< task, done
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

/// Whether the text asks for input, and so may have the first move after it on its line.
bool asks(std::string_view text);
/// Whether it announces the moves, as `Result:` does, or names the input, as `Size:` does,
/// and says nothing of the task.
bool announces(std::string_view text);

/// The disk that words such as "the small disk" or "disk two" stand for, or else 0.
int disk_in_words(std::string_view text, int disks);

/// 1 if the text has an arrow to the right, -1 if to the left, and 0 if neither or both.
int arrow_in(std::string_view text);
/// Whether the text leads from one thing to another, by an arrow or a word.
bool gives_direction(std::string_view text);

}  // namespace unfold::check
