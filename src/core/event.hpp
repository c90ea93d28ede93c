// What happens in a run: calls, and the leaves between them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unfold/core/count.hpp"

namespace unfold {

/// How much a call, or a whole run, holds.
struct Size {
  Count calls;    ///< a call counts itself
  Count moves;    ///< numbered leaves: Hanoi's moves, or the lines that a program printed in a call
  int depth = 0;  ///< levels of calls below the top one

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

/// A call, from start to end. Its text is printable, and belongs to the run's Catalog.
struct Call {
  const Function* function = nullptr;
  std::string_view text;  ///< `TH(3, A, B, C)`
  std::span<const std::string_view> arguments;
  std::string_view result;  ///< the value returned or the exception thrown, if any
  Size size;
  std::uint32_t id = 0;          ///< its place in the Catalog
  std::uint32_t subproblem = 0;  ///< shared by the calls with this function and these arguments
  int line = 0;                  ///< where the source file makes the call, if known
  Outcome outcome = Outcome::returned;
  bool repeat = false;  ///< a call with these arguments had already returned this value
  bool pure = false;    ///< every call with this id has the same depth and the same events inside

  bool is_base() const { return size.calls == 1; }
};

/// 0 is the source, 1 the spare and 2 the target.
using Peg = int;

struct Move {
  int disk = 0;  ///< by size, the smallest 1, however the course numbers them
  Peg from = 0;
  Peg to = 0;

  bool operator==(const Move&) const = default;
};

/// A move, or a line that a program printed. Its text belongs to the run's Catalog.
struct Leaf {
  /// Stands in `pattern` for the leaf's own number.
  static constexpr char number_mark = '\x1F';

  std::string_view pattern;  ///< otherwise printable; empty for white space, which no view shows
  std::string_view printed;  ///< the very bytes, if a program printed it
  Move move;                 ///< disk 0 unless the run is a Hanoi puzzle
  std::uint32_t id = 0;      ///< its place in the Catalog
  bool numbered = true;      ///< false for white space, and for what is printed outside any call

  bool is_blank() const { return pattern.empty(); }
  bool shows_number() const { return pattern.find(number_mark) != std::string_view::npos; }
  /// `Move disk 1 from A to C`
  std::string text(const Count& number) const;
  /// `4. Move disk 1 from A to C`, or just the text if that has the number in it.
  std::string caption(const Count& number) const;
};

}  // namespace unfold
