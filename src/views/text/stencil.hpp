#pragma once

#include <array>
#include <string>
#include <vector>

#include "unfold/core/event.hpp"
#include "unfold/core/writer.hpp"

namespace unfold {

/// The text of what is inside a small call, with holes for the numbers of its calls and moves, so
/// that it can be copied wherever the call recurs.
class Stencil {
 public:
  enum Counter { calls, moves };
  static constexpr int most_calls = 1023;

  void add_text(std::string_view text) { text_ += text; }
  /// A hole for the number that is `offset` past the call's own Position.
  void add_hole(Counter counter, std::uint64_t offset);

  void stamp(const Position& at, Writer& out);

 private:
  struct Hole {
    Counter counter;
    std::uint32_t offset;
    std::size_t in_text;
    std::size_t end_in_copy = 0;
  };
  /// The least and the greatest number that a counter's holes may take, in digits.
  struct Span {
    std::string least;
    std::string greatest;
  };

  void fill(const Position& at);
  void refill(const std::array<Span, 2>& spans);

  std::string text_;
  std::vector<Hole> holes_;
  std::string copy_;
  /// How many digits each counter's numbers have in `copy_`; 0 if they differ.
  std::array<std::size_t, 2> widths_{};
};

}  // namespace unfold
