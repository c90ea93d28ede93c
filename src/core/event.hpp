// What happens in a run: calls, and the leaves between them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unfold/core/count.hpp"
#include "unfold/core/value.hpp"

namespace unfold {

/// How much a call, or a whole run, holds.
struct Size {
  Count calls;    ///< a call counts itself
  Count moves;    ///< numbered leaves: Hanoi's moves, or the lines that a program printed in a call
  int depth = 0;  ///< levels of calls below the top one

  /// What a focus or a range counts in a run of this size: its moves or, with none, its calls.
  bool counts_moves() const { return moves > 0; }
  const Count& units() const { return counts_moves() ? moves : calls; }

  bool operator==(const Size&) const = default;
};

/// Where in the whole run an event is, whatever has been skipped or hidden.
struct Position {
  Count calls;    ///< how many began before it, so a call's own number is `calls + 1`
  Count moves;    ///< how many were made before it, so a move's own number is `moves + 1`
  int depth = 0;  ///< how many calls are open around it
};

struct Function {
  std::string name;
  std::vector<std::string> parameters;
  int line = 0;  ///< where the source file defines it, if known

  auto operator<=>(const Function&) const = default;
};

enum class Outcome : std::uint8_t { returned, threw, unfinished };

/// What was recorded of the end of a program's call. Values are packed.
struct Exit {
  std::string_view value;       ///< returned or thrown, if any
  int line = 0;                 ///< that returned, if known
  std::string_view expression;  ///< the code of what was returned, if that makes a call
  /// Its variables as it ended, and the globals as it began: each an object, or empty.
  std::string_view locals;
  std::string_view globals;
  std::string_view globals_before;

  bool operator==(const Exit&) const = default;
};

/// A call, from start to end. Its text is printable, and belongs to the run's Catalog.
struct Call {
  const Function* function = nullptr;
  std::string_view text;       ///< `TH(3, A, B, C)`
  std::string_view arguments;  ///< a packed list: see `arguments_of`
  std::string_view result;     ///< the value returned or the exception thrown, if any
  std::string_view effect;     ///< what it changed, if anything: `leaves [2, 5]`
  const Exit* exit = nullptr;  ///< if it was recorded
  Size size;
  std::uint32_t id = 0;          ///< its place in the Catalog
  std::uint32_t subproblem = 0;  ///< shared by the calls with this function and these arguments
  int line = 0;                  ///< where the source file makes the call, if known
  Outcome outcome = Outcome::returned;
  bool repeat = false;  ///< a call like it had already found this result
  bool pure = false;    ///< every call with this id has the same depth and the same events inside
  bool sees_more = false;  ///< than its arguments show, so a call that reads the same may differ

  bool is_base() const { return size.calls == 1; }
};

/// Each has its parameter's name, if that is known.
std::vector<Value> arguments_of(const Call& call);

/// Counted from the left, from 0.
using Peg = int;

struct Move {
  int disk = 0;  ///< by size, the smallest 1, however the course numbers them
  Peg from = 0;
  Peg to = 0;

  bool operator==(const Move&) const = default;
};

/// Where in a printed line another line of the code took over.
struct Seam {
  std::size_t offset;
  int line;

  bool operator==(const Seam&) const = default;
};

/// A move, or a line that a program printed. Its text belongs to the run's Catalog.
struct Leaf {
  /// Stands in `pattern` for the leaf's own number.
  static constexpr char number_mark = '\x1F';

  std::string_view pattern;  ///< otherwise printable; empty for white space, which no view shows
  std::string_view printed;  ///< the very bytes, if a program printed it
  Move move;                 ///< disk 0 unless it moves one
  int line = 0;              ///< of the code that printed it, or that began to, if known
  std::vector<Seam> seams;
  std::uint32_t id = 0;  ///< its place in the Catalog
  bool numbered = true;  ///< false for white space, and for what is printed outside any call

  bool is_blank() const { return pattern.empty(); }
  bool shows_number() const { return pattern.contains(number_mark); }
  /// `Move disk 1 from A to C`
  std::string text(const Count& number) const;
  /// `4. Move disk 1 from A to C`, or just the text if that has the number in it.
  std::string caption(const Count& number) const;
};

}  // namespace unfold
